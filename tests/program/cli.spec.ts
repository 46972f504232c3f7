import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ask, expect, expectFailure, isWindows, launch, MiB, outcomeOf, program, run, test } from "./support";

test("--help and --version succeed", async () => {
  expect(await run(["--version"])).toEqual({
    status: 0,
    out: expect.stringMatching(/^parlour \d+\./),
    err: "",
  });
  const help = await run(["--help"]);
  expect(help.status).toBe(0);
  for (const command of ["serve", "open", "list", "backup", "host-link", "desk", "copy"])
    expect(help.out).toContain(command);
  expect((await run(["serve", "--help"])).out).toContain("PARLOUR_KEEP_DAYS");
});

test("wrong usage exits with 2 and names what is wrong", async ({ folder }) => {
  for (const [cause, ...args] of [
    ["dance", "dance"],
    ["--colour", "serve", "--colour"],
    ["--port", "serve", "--port", "65536"],
    ["--port", "serve", "--port", "80a"],
    ["--port", "serve", "--port"],
    ["--host", "serve", "--host", "not an address"],
    ["--host-password", "serve", "--host-password", ""],
    ["--keep-days", "serve", "--keep-days", "0"],
    ["--max-data-mb", "serve", "--max-data-mb=-1"],
    ["--public-url", "serve", "--public-url", "school.example/games"],
    ["--trust-proxy", "serve", "--trust-proxy", "10.0.0.0/33"],
    ["--pages", "serve", "--pages", join(folder, "missing")],
    ["FILE", "list"],
    ["words, facts", "list", "a.txt", "--as", "poems"],
    ["windows-1250", "list", "a.txt", "--encoding", "morse"],
    ["FILE", "backup"],
    ["CODE", "host-link"],
    ["--database", "copy"],
  ]) {
    expectFailure(await run(args, { HOME: folder }), 2, cause);
  }
  expectFailure(await run(["serve"], { HOME: folder, PARLOUR_PORT: "many" }), 2, "--port");
});

test("a command and a data folder are needed", async () => {
  test.skip(isWindows, "no command means a double click, and every user has a folder");
  expectFailure(await run([]), 2, "a command is needed");
  expectFailure(await run(["serve"]), 2, "--data");
});

test("a port in use and a folder that cannot be made are named", async ({ server, folder }) => {
  const taken = await run(["serve", "--port", String(server.port), "--data", folder]);
  expectFailure(taken, 1, `127.0.0.1:${server.port}: Address already in use`);

  writeFileSync(join(folder, "file"), "");
  const below = join(folder, "file", "data");
  expectFailure(await run(["serve", "--port", "0", "--data", below]), 1, below);
});

test("variables stand in for flags, and a flag wins", async ({ folder }) => {
  const env = {
    ...(isWindows ? { PARLOUR_DATA: join(folder, "parlour") } : { XDG_DATA_HOME: folder }),
    PARLOUR_PORT: "1",
    PARLOUR_KEEP_DAYS: "7",
    PARLOUR_HOST_PASSWORD: "sesame",
    PARLOUR_METRICS: "1",
    PARLOUR_NO_RATE_LIMITS: "false",
    PARLOUR_TRUST_PROXY: "127.0.0.1, 10.0.0.0/8",
  };
  const server = await launch([program, "serve", "--keep-days", "30", "--port", "0"], env);
  try {
    expect(server.port).not.toBe(1);
    const headers = { "X-Forwarded-Host": "school.example", "X-Forwarded-Proto": "https" };
    expect((await ask(server, "GET", "server", { headers })).json).toMatchObject({
      keep_days: 30,
      needs_password: true,
      addresses: ["https://school.example"],
    });
    expect(await outcomeOf(server, "GET", "/metrics")).toBe("200");
    expect(existsSync(join(folder, "parlour", "parlour.db"))).toBe(true);
  } finally {
    server.process.kill("SIGINT");
  }
  expect(await once(server.process, "exit")).toEqual([0, null]);
});

test("on a terminal the address to share has a QR code", async ({ folder }) => {
  const command = `exec "$PROGRAM" serve --host 127.0.0.1 --port 0 --data . --public-url https://school.example/games/`;
  const env = { PATH: process.env.PATH, PROGRAM: program };
  const terminal = spawn("script", ["-qec", command, "/dev/null"], { env, cwd: folder, timeout: 60_000 });
  let shown = "";
  terminal.stdout.setEncoding("utf8").on("data", (text) => {
    shown += text;
  });
  try {
    await expect.poll(() => shown).toContain("█▀▀▀▀▀█");
    // Wine's console moves the cursor in place of a space.
    expect(shown).toMatch(/address:\S* ?https:\/\/school\.example\/games(?!\/)/);
  } finally {
    terminal.stdin.write("\x03");
  }
  expect(await once(terminal, "exit")).toEqual([0, null]);
});

test("list prints the items, and its notes apart", async ({ folder }) => {
  const file = join(folder, "class.csv");
  writeFileSync(file, "Name;Word\nAna;otter\nBo;heron\nCy;otter\n");
  expect(await run(["list", file, "--column", "word"])).toEqual({
    status: 0,
    out: "otter\nheron\n",
    err: expect.stringContaining("1 repeat"),
  });
  expect((await run(["list", file, "--column", "1"])).out).toBe("Ana\nBo\nCy\n");

  expectFailure(await run(["list", file, "--column", "age"]), 1, "age");
  expectFailure(await run(["list", join(folder, "missing.txt")]), 1, "missing.txt: No such file");
  expectFailure(await run(["list", folder]), 1, isWindows ? "Permission denied" : "Is a directory");
  writeFileSync(file, "a".repeat(5 * MiB + 1));
  expectFailure(await run(["list", file]), 1, "5 M");
});

test("list and its route read for a purpose, in the encoding given", async ({ server, folder }) => {
  const file = join(folder, "words.txt");
  const body = Buffer.from("\xE8aj - tea\nsol\n", "latin1");
  writeFileSync(file, body);
  expect((await run(["list", file, "--as", "words", "--encoding", "cp1250"])).out).toBe("čaj\ttea\nsol\n");
  expect((await ask(server, "POST", "lists?as=words&encoding=cp1250", { body })).json).toMatchObject({
    items: ["čaj", "sol"],
    clues: ["tea", ""],
    encoding: "windows-1250",
  });
  expect(await outcomeOf(server, "POST", "lists?as=poems", { body })).toBe("400 bad_request");
});

test("host-link gives the host's rights, also while serving", async ({ server, folder }) => {
  const host = await server.createRoom({ game: "rose" });
  const other = await server.createRoom({ game: "rose" });
  const flags = ["--data", server.data, "--port", String(server.port)];
  const { out } = await run(["host-link", host.code.toLowerCase(), ...flags]);
  const [address, token] = out.trim().split("#host=");
  expect(address).toBe(`http://127.0.0.1:${server.port}/r/${host.code}`);

  expect((await ask(server, "GET", `rooms/${host.code}/view`, { token })).json.you.host).toBe(true);
  expect(await outcomeOf(server, "GET", `rooms/${other.code}/view`, { token })).toBe("401 bad_token");
  expect((await host.view()).you.host).toBe(true);

  const behindProxy = await run([
    "host-link",
    host.code,
    ...flags,
    "--public-url",
    "https://school.example/g",
  ]);
  expect(behindProxy.out).toContain(`https://school.example/g/r/${host.code}#host=`);
  expectFailure(await run(["host-link", "AEIOU", ...flags]), 1, "no room");
  expectFailure(await run(["host-link", host.code, "--data", folder]), 1, "no database");
});

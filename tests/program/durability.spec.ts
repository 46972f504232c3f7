import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  ask,
  bingoWith,
  Caller,
  databaseOf,
  dial,
  expect,
  expectFailure,
  facts,
  filesHold,
  filesIn,
  head,
  isWindows,
  Line,
  many,
  outcomeOf,
  picture,
  run,
  sql,
  stopSignal,
  test,
} from "./support";

const serveAgain = (server) => run(["serve", "--port", "0", "--data", server.data]);

async function stop(server) {
  server.process.kill(stopSignal);
  expect(await once(server.process, "close")).toEqual([0, null]);
}

const addItem = (n: number) => ({ type: "add_item", text: `Added ${n}.`, client: "a", n });
const addedIn = async (host) => JSON.stringify((await host.view()).host).match(/Added \d+/g) ?? [];
const firstAdded = (count: number) => Array.from({ length: count }, (_, index) => `Added ${index + 1}`);

/** Hosts who each keep five numbered commands in flight, until their socket closes. */
async function underLoad(server, hosts, from = hosts.map(() => 0)) {
  const lines = await many(hosts.length, (index) => Line.enter(server, hosts[index]));
  for (const [index, line] of lines.entries()) {
    let sent = from[index];
    const sendMore = () => {
      while (sent < Math.min(from[index] + line.replies.length + 5, 4000)) line.send(addItem(++sent));
    };
    line.socket.on("message", sendMore);
    sendMore();
  }
  await expect.poll(() => Math.min(...lines.map(({ replies }) => replies.length))).toBeGreaterThan(20);
  /** Once they are closed, the last `n` that each heard answered. */
  return async () => {
    // Wine may keep a socket open for ever if its process was killed in the middle of using it.
    if (isWindows) for (const { socket } of lines) setTimeout(() => socket.terminate(), 2000).unref();
    await Promise.all(lines.map(({ closed }) => closed));
    return lines.map(({ replies }) => replies.at(-1).n);
  };
}

test("kill -9 under load loses no answered move, and a resent one counts once", async ({ serve }) => {
  const server = await serve("--no-rate-limits");
  const hosts = await many(6, () => server.createRoom(bingoWith(facts(24))));
  let answered = hosts.map(() => 0);
  for (let crash = 0; crash < 3; crash++) {
    const lastAnswers = await underLoad(server, hosts, answered);
    await server.kill();
    answered = await lastAnswers();
    await server.start();
    for (const [index, host] of hosts.entries()) {
      const added = await addedIn(host);
      expect(added.length).toBeGreaterThanOrEqual(answered[index]);
      expect(added).toEqual(firstAdded(added.length));
      expect((await host.send(addItem(added.length))).result).toBe("repeat");
    }
  }
});

test("SIGTERM answers every move that it saves, tells those who wait, and exits with 0", async ({
  serve,
}) => {
  const server = await serve("--no-rate-limits");
  const hosts = await many(6, () => server.createRoom(bingoWith(facts(24))));
  const idler = await server.createRoom({ game: "rose" });
  const target = `/api/v1/rooms/${idler.code}/view?after=${(await idler.view()).version}`;
  const poll = await dial(server, head(`GET ${target}`, `Authorization: Bearer ${idler.token}`));
  const [idle, mute] = [await Line.enter(server, idler), await Line.open(server, idler.code)];
  await dial(server);

  const lastAnswers = await underLoad(server, hosts);
  await stop(server);
  const answered = await lastAnswers();
  expect([await idle.lastWord(), await mute.lastWord()]).toEqual(["unavailable", "unavailable"]);
  expect(poll.heard).toMatch(/^HTTP\/1.1 (200|503)/);
  expect(Object.keys(filesIn(server.data))).toEqual(["parlour.db"]);

  await server.start();
  for (const [index, host] of hosts.entries())
    expect(await addedIn(host)).toEqual(firstAdded(answered[index]));
});

test("a full disk gives unavailable and a failing /healthz, and heals by itself", async ({ server }) => {
  test.skip(isWindows, "the disk is filled by Linux's limit on a file's size");
  const limitFiles = (bytes: string) =>
    execFileSync("prlimit", ["--pid", String(server.process.pid), `--fsize=${bytes}:`]);
  const health = () => outcomeOf(server, "GET", "/healthz");
  const host = await server.createRoom(bingoWith(facts(24)));
  const post = (n: number) =>
    outcomeOf(server, "POST", `rooms/${host.code}/commands`, { token: host.token, json: addItem(n) });
  const line = await Line.enter(server, host);
  expect([await post(1), await health()]).toEqual(["200", "200"]);

  limitFiles("0");
  line.send(addItem(2));
  line.send(addItem(3));
  expect([await line.lastWord(), line.replies]).toEqual(["unavailable", []]);
  expect([await post(2), await health()]).toEqual(["503 unavailable", "503 unavailable"]);
  expect(await outcomeOf(server, "POST", "rooms", { json: { game: "rose" } })).toBe("503 unavailable");
  expect(JSON.stringify(line.heard)).not.toContain("Added 2");

  limitFiles("unlimited");
  await expect.poll(health).toBe("200");
  expect(await addedIn(host)).toEqual(firstAdded(1));
  expect(await post(2)).toBe("200");
  await server.kill();
  await server.start();
  expect(await addedIn(host)).toEqual(firstAdded(2));
  expect(server.log).toMatch(/cannot be saved.*works again/s);
});

test("a deleted data folder gives a failing /healthz, even when idle, and unavailable", async ({
  server,
}) => {
  const { code, token } = await server.createRoom(bingoWith(facts(24)));
  rmSync(server.data, { recursive: true });
  await expect.poll(() => outcomeOf(server, "GET", "/healthz")).toBe("503 unavailable");
  const move = await outcomeOf(server, "POST", `rooms/${code}/commands`, { token, json: addItem(1) });
  expect(move).toBe("503 unavailable");
  await expect.poll(() => server.log).toContain("parlour.db was deleted, moved or replaced");
});

test("a second server on the same folder is refused, and the first goes on", async ({ server }) => {
  const host = await server.createRoom({ game: "rose" });
  expectFailure(await serveAgain(server), 1, "in use by another Parlour server");
  expect((await host.send({ type: "lock", on: true })).result).toBe("done");
});

test("a damaged database or a newer one is refused by name and left untouched", async ({ server }) => {
  await server.createRoom(bingoWith(facts(1000)));
  await stop(server);
  const whole = readFileSync(databaseOf(server));
  for (const [cause, spoil] of [
    ["parlour.db", () => writeFileSync(databaseOf(server), "A shopping list\n".repeat(1000))],
    ["damaged", () => writeFileSync(databaseOf(server), whole.subarray(0, whole.length / 2))],
    ["damaged", () => writeFileSync(databaseOf(server), Buffer.from(whole).fill(0xaa, 4096))],
    ["newer Parlour", () => sql(server, "PRAGMA user_version = 9999")],
  ]) {
    writeFileSync(databaseOf(server), whole);
    spoil();
    const before = filesIn(server.data);
    expectFailure(await serveAgain(server), 1, cause);
    expect(JSON.stringify(filesIn(server.data)) === JSON.stringify(before), cause).toBe(true);
  }
});

test("a backup taken under load restores every room as it was at one moment", async ({
  serve,
  newServer,
  folder,
}) => {
  const server = await serve("--no-rate-limits");
  const hosts = await many(3, () => server.createRoom(bingoWith(facts(24))));
  await underLoad(server, hosts);
  const backup = join(folder, "copie de sûreté.db");
  expect(await run(["backup", backup, "--data", server.data])).toEqual({ status: 0, out: "", err: "" });
  expectFailure(await run(["backup", databaseOf(server), "--data", server.data]), 1, "live database");
  expectFailure(await run(["backup", backup], { PARLOUR_DATABASE: "postgresql:///parlour" }), 1, "pg_dump");
  await server.kill();

  const restored = newServer();
  copyFileSync(backup, databaseOf(restored));
  await restored.start();
  for (const { code, token } of hosts) {
    const host = new Caller(restored, code, token, null);
    const added = await addedIn(host);
    expect(added).toEqual(firstAdded(Math.max(added.length, 21)));
    expect((await host.send(addItem(added.length + 1))).result).toBe("done");
  }
});

test("a deleted or expired room leaves nothing in the files, and the log never had anything", async ({
  server,
}) => {
  const secrets: string[] = [];
  async function fill(word: string) {
    const host = await server.createRoom(bingoWith([...facts(24), `${word} fact`]));
    const guest = await server.join(host.code, `${word} Smith`);
    for (const text of [`${word} draft`, `${word} note`]) await guest.send({ type: "note", cell: 0, text });
    await ask(server, "PUT", `rooms/${host.code}/background`, {
      token: host.token,
      body: picture(200_000, word),
    });
    await ask(server, "POST", `rooms/${host.code}/commands`, {
      token: guest.token,
      body: `{"type":"${word}"`,
    });
    await Line.enter(server, guest);
    secrets.push(host.token, guest.token);
    return host;
  }
  const isOnDisk = (text: string) => filesHold(server, text);
  const [deleted, expired, kept] = [await fill("Quillon"), await fill("Vesperine"), await fill("Marigold")];
  expect(["Quillon", "Vesperine", ...secrets].filter(isOnDisk)).toEqual(["Quillon", "Vesperine"]);

  await deleted.request("DELETE", "");
  expect(["Quillon", deleted.code].filter(isOnDisk)).toEqual([]);

  await stop(server);
  for (const [{ code }, days] of [
    [expired, 31],
    [kept, 29],
  ]) {
    sql(server, `UPDATE rooms SET opened_at = ${Date.now() - days * 86_400_000} WHERE code = '${code}'`);
  }
  await server.start(["--keep-days", "30"]);
  expect(await outcomeOf(server, "GET", `rooms/${expired.code}`)).toBe("200");
  await stop(server);
  sql(server, `UPDATE running_time SET millis = millis + ${25 * 3_600_000}`);
  await server.start(["--keep-days", "30"]);
  await expect.poll(() => isOnDisk("Vesperine")).toBe(false);
  expect(await outcomeOf(server, "GET", `rooms/${expired.code}`)).toBe("404 no_room");
  expect(JSON.stringify(await kept.view())).toContain("Marigold Smith");

  expect(server.log).toContain("stopping");
  for (const secret of ["Quillon", "Vesperine", "Marigold", ...secrets])
    expect(server.log).not.toContain(secret);
});

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  ask,
  type Caller,
  dial,
  expect,
  head,
  isWindows,
  MiB,
  many,
  outcomeOf,
  type Server,
  test,
} from "./support";

const players = 200;
const nameOf = (index: number) => `${"𠀀".repeat(55)} ${index}`;
const exportOf = ({ code }: Caller, format: string) => `rooms/${code}/export.${format}`;

/** Each round adds about 50 kB to its JSON and its CSV. */
async function roomOfRounds(server: Server, rounds: number) {
  const host = await server.createRoom({ game: "math" });
  await many(players, (index) => server.join(host.code, nameOf(index)));
  for (let round = 0; round < rounds; round++) {
    await host.send({ type: "start", operation: "add", max: 5 });
    await host.send({ type: "finish" });
  }
  return host;
}

/** Asks for the CSV, and stops reading once it has begun to come. */
async function stall(server: Server, host: Caller) {
  const request = head(`GET /api/v1/${exportOf(host, "csv")}`, `Authorization: Bearer ${host.token}`);
  const wire = await dial(server, request);
  await once(wire.socket, "data");
  wire.socket.pause();
  return wire;
}

function filesOpenIn(server: Server, folder: string) {
  const descriptors = `/proc/${server.process.pid}/fd`;
  return readdirSync(descriptors).filter((name) => {
    try {
      return readlinkSync(join(descriptors, name)).startsWith(folder);
    } catch {
      return false;
    }
  }).length;
}

test("a long export comes whole in every format", async ({ serve, folder }) => {
  const server = await serve("--no-rate-limits");
  const rounds = 60;
  const host = await roomOfRounds(server, rounds);
  const get = (format: string) => ask(server, "GET", exportOf(host, format), host);

  const { json, bytes } = await get("json");
  expect(bytes.length).toBeGreaterThan(2 * MiB);
  expect(json.code).toBe(host.code);
  expect(json.rounds.map(({ round, players, absent }) => [round, players.length + absent.length])).toEqual(
    Array.from({ length: rounds }, (_, index) => [index + 1, players]),
  );

  const sheet = await get("csv");
  const rows = sheet.text.trim().split("\r\n").slice(1);
  expect(new Set(rows.map((row) => row.split(",", 2).join())).size).toBe(rounds * players);
  expect(rows).toHaveLength(rounds * players);
  const bare = await dial(
    server,
    head(`HEAD /api/v1/${exportOf(host, "csv")}`, `Authorization: Bearer ${host.token}`, "Connection: close"),
  );
  await bare.closed;
  expect(bare.heard).toMatch(new RegExp(`Content-Length: ${sheet.bytes.length}\r\n.*\r\n\r\n$`, "s"));

  writeFileSync(join(folder, "results.xlsx"), (await get("xlsx")).bytes);
  execFileSync("cmake", ["-E", "tar", "xf", "results.xlsx"], { cwd: folder });
  const cells = readFileSync(join(folder, "xl/worksheets/sheet1.xml"), "utf8");
  expect(cells.split("</row>")).toHaveLength(1 + rounds * players + 1);
});

test("stalled exports are bounded, and hanging up frees their files", async ({ newServer, folder }) => {
  test.skip(isWindows, "it looks at the process's open files");
  const server = newServer("--no-rate-limits");
  server.env = { TMPDIR: folder };
  await server.start();
  // The system's own buffers take the first few megabytes.
  const host = await roomOfRounds(server, 300);
  const stalled = await many(16, () => stall(server, host));
  expect(filesOpenIn(server, folder)).toBe(16);
  expect(readdirSync(folder)).toEqual([]);

  const refused = await ask(server, "GET", exportOf(host, "json"), host);
  expect([refused.status, refused.json.error.message]).toEqual([
    503,
    expect.stringContaining("other exports"),
  ]);
  expect((await host.send({ type: "lock", on: true })).result).toBe("done");

  for (const { socket } of stalled) socket.destroy();
  await expect.poll(() => filesOpenIn(server, folder)).toBe(0);
  expect(await outcomeOf(server, "GET", exportOf(host, "csv"), host)).toBe("200");
  expect(server.log).not.toContain("export");
});

test("without a temporary folder a short export comes, and a long one is an error", async ({
  newServer,
  folder,
}) => {
  test.skip(isWindows, "Windows has its own temporary folder");
  const server = newServer("--no-rate-limits");
  server.env = { TMPDIR: join(folder, "missing") };
  await server.start();
  const [short, long] = [await roomOfRounds(server, 1), await roomOfRounds(server, 30)];
  const outcome = (host: Caller, format: string) => outcomeOf(server, "GET", exportOf(host, format), host);
  expect(await outcome(short, "csv")).toBe("200");
  expect(await outcome(long, "csv")).toBe("503 unavailable");
  expect(await outcome(short, "xlsx")).toBe("503 unavailable");
  await expect.poll(() => server.log).toContain(`cannot make a file in ${join(folder, "missing")}`);
});

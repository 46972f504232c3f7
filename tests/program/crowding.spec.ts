import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import {
  ask,
  bingoWith,
  dial,
  expect,
  facts,
  head,
  isWindows,
  KiB,
  Line,
  launch,
  MiB,
  many,
  metric,
  outcomeOf,
  picture,
  program,
  test,
} from "./support";

const lock = { type: "lock", on: true };
const resident = (server) => metric(server, "process_resident_memory_bytes");

test("whoever stays silent is closed in time, and nobody else is", async ({ server }) => {
  const host = await server.createRoom({ game: "mind", name: "Ana" });
  const greeted = await Line.enter(server, host);
  const deaf = await Line.enter(server, await server.join(host.code, "Bo"), { autoPong: false });
  const calm = await Line.enter(server, await server.createRoom({ game: "rose" }), { autoPong: false });
  await host.send({ type: "start" });

  const began = Date.now();
  const silent = await dial(server);
  const dripping = await dial(server, "GET / HTTP/1.1\r\nX: ");
  const drip = setInterval(() => dripping.socket.write("a"), 500);
  dripping.closed.then(() => clearInterval(drip));
  const mute = await Line.open(server, host.code);
  const stalled = await dial(server, `${head("POST /api/v1/lists", "Content-Length: 10")}otter`);
  const lasted = (...wires) => Promise.all(wires.map(({ closed }) => closed.then(() => Date.now() - began)));
  const [greetings, [body]] = await Promise.all([lasted(silent, dripping, mute), lasted(stalled)]);
  expect(Math.min(...greetings)).toBeGreaterThanOrEqual(10_000);
  expect(Math.max(...greetings)).toBeLessThan(body);
  expect(body).toBeGreaterThanOrEqual(20_000);

  // A game of The Mind wants a ping every 2 s, and the Rose only every 20 s.
  await deaf.closed;
  expect(deaf.pings).toBe(3);
  await expect.poll(() => calm.pings).toBe(2);
  expect(greeted.pings).toBeGreaterThan(8);
  expect([await greeted.command(lock), await calm.command(lock)]).toEqual(["done", "done"]);
});

test("a socket that does not read is closed, and the others are served", async ({ serve }) => {
  const server = await serve("--metrics", "--no-rate-limits");
  const host = await server.createRoom(bingoWith(facts(1000, 200)));
  const [slow, quick] = [await Line.enter(server, host), await Line.enter(server, host)];
  slow.socket.pause();

  // Each edit sends the host 200 kB. The system's own buffers take the first few megabytes.
  let edits = 0;
  while ((await metric(server, "parlour_slow_readers_total")) === 0 && edits < 200) {
    expect(await quick.command({ type: "edit_item", index: 0, text: `Edit ${++edits}` })).toBe("done");
    await quick.next("view");
  }
  expect(edits).toBeGreaterThan(MiB / (250 * KiB));
  expect(await metric(server, "parlour_slow_readers_total")).toBe(1);
  slow.socket.resume();
  expect(await slow.closed).toBe(1006);
  expect(await quick.command(lock)).toBe("done");
});

test("a flood of pings that is never read is cut off while another room plays", async ({ server }) => {
  const flooder = await Line.enter(server, await server.createRoom({ game: "rose" }));
  const neighbour = await Line.enter(server, await server.createRoom({ game: "rose" }));
  flooder.socket.pause();
  const before = await resident(server);
  let isCutOff = false;
  for (let rounds = 0; !isCutOff && rounds < 90; rounds++) {
    for (let count = 0; count < 4000; count++) flooder.socket.ping(Buffer.alloc(125));
    isCutOff = Boolean(await new Promise((sent) => flooder.socket.send("{}", sent)));
    expect(await neighbour.command(lock)).toBe("done");
  }
  expect(isCutOff).toBe(true);
  expect((await resident(server)) - before).toBeLessThan(16 * MiB);
});

test("unfinished uploads hold a bounded memory, and moves go on", async ({ server }) => {
  const host = await server.createRoom({ game: "rose" });
  const nearlyAll = Buffer.alloc(5 * MiB - 1, "a");
  const uploads = await many(
    40,
    async () => {
      const wire = await dial(server, head("POST /api/v1/lists", `Content-Length: ${5 * MiB}`));
      await new Promise((sent) => wire.socket.write(nearlyAll, sent));
      return wire;
    },
    1,
  );
  // 128 MiB has room for 25 of them.
  await expect
    .poll(() => uploads.filter(({ heard }) => heard.includes('"unavailable"')).length)
    .toBeGreaterThanOrEqual(15);
  expect((await host.send(lock)).result).toBe("done");

  for (const { socket } of uploads) socket.destroy();
  await expect.poll(() => outcomeOf(server, "POST", "lists", { body: "otter".padEnd(4 * MiB) })).toBe("200");
});

test("small unfinished requests and unfinished headers count towards that bound", async ({ server }) => {
  test.skip(
    isWindows,
    "Wine is so slow to carry 140 MB that the first requests time out before the last come",
  );
  const host = await server.createRoom({ game: "rose" });
  const padding = `Cookie: ${"a".repeat(30 * KiB)}`;
  const start = head("POST /api/v1/rooms/BCBCBC/seats", padding, `Content-Length: ${64 * KiB}`);
  const refused = (wires) => wires.filter(({ heard }) => heard.includes('"unavailable"')).length;
  // Not even their bare bytes fit in 128 MiB more than 1,400 times.
  const bodies = await many(1500, () => dial(server, start + "a".repeat(64 * KiB - 1)));
  await expect.poll(() => refused(bodies)).toBeGreaterThanOrEqual(100);
  const heads = await many(200, () => dial(server, `GET / HTTP/1.1\r\n${padding}`));
  await expect.poll(() => refused(heads)).toBeGreaterThan(0);
  expect((await host.send(lock)).result).toBe("done");

  for (const { socket } of [...bodies, ...heads]) socket.destroy();
  await expect.poll(() => outcomeOf(server, "POST", "lists", { body: "otter".padEnd(4 * MiB) })).toBe("200");
});

for (const [how, flags] of [
  ["directly", []],
  ["through a trusted proxy", ["--trust-proxy", "127.0.0.1"]],
]) {
  test(`an address may hold 10,000 connections ${how}`, async ({ serve }) => {
    test.skip(isWindows, "Wine may take longer to open so many than the server waits for the first");
    const server = await serve(...flags);
    const from = (address: string) => `X-Forwarded-For: ${address}`;
    const start = head(
      "POST /api/v1/rooms/BCBCBC/names",
      from("192.0.2.1"),
      "Content-Length: 9",
      "Expect: 100-continue",
    );
    const answered = async (bytes: string) => {
      const wire = await dial(server, bytes);
      await Promise.race([new Promise((heard) => wire.socket.once("data", heard)), wire.closed]);
      return wire;
    };
    const isHeld = ({ heard }) => heard.startsWith("HTTP/1.1 100");
    const wires = await many(10_000, () => answered(start), 200);
    expect(wires.every(isHeld)).toBe(true);
    // On a slow machine the first may have been closed for their silence, and made room.
    while (wires.every(isHeld) && wires.length < 18_000)
      wires.push(...(await many(200, () => answered(start), 200)));
    expect(wires.every(isHeld)).toBe(false);
    if (flags.length === 0) {
      await expect.poll(() => server.log).toContain("an address with 10000 connections is refused more");
    } else {
      await expect.poll(() => wires.find((wire) => !isHeld(wire))?.heard).toContain("Too many connections");
      expect((await answered(head("GET /healthz", from("192.0.2.2")))).heard).toContain("HTTP/1.1 200");
    }

    for (const { socket } of wires) socket.resetAndDestroy();
    await expect.poll(async () => isHeld(await answered(start))).toBe(true);
  });
}

test("a class that fetches one large picture together all get it", async ({ server }) => {
  const { code, token } = await server.createRoom({ game: "bingo" });
  await ask(server, "PUT", `rooms/${code}/background`, { token, body: picture(5 * MiB) });
  const wires = await many(40, async () => {
    const wire = await dial(server, head(`GET /api/v1/rooms/${code}/background`));
    await new Promise((heard) => wire.socket.once("data", () => heard(wire.socket.pause())));
    return wire;
  });
  expect(new Set(wires.map(({ heard }) => heard.slice(0, 12)))).toEqual(new Set(["HTTP/1.1 200"]));
  for (const { socket } of wires) socket.destroy();
});

test("running out of descriptors is survived", async ({ server }) => {
  test.skip(isWindows, "Windows has no limit on open files");
  const pid = String(server.process.pid);
  const line = await Line.enter(server, await server.createRoom({ game: "rose" }));
  execFileSync("prlimit", ["--pid", pid, "--nofile=40:"]);
  const crowd = await many(80, () => dial(server));
  await expect.poll(() => server.log).toContain("Too many open files");
  expect(await line.command(lock)).toBe("done");

  const waiting = await dial(server, head("GET /healthz"));
  for (const { socket } of crowd) socket.destroy();
  await expect.poll(() => waiting.heard).toContain("HTTP/1.1 200");
  expect(server.log.match(/Too many open files/g)).toHaveLength(1);
});

test("it takes all the descriptors that it may, and keeps some from a silent crowd", async ({ folder }) => {
  test.skip(isWindows, "Windows has no limit on open files");
  const server = await launch(["prlimit", "--nofile=20:64", program, "serve", "--data", folder], {
    PATH: process.env.PATH,
  });
  try {
    expect(readFileSync(`/proc/${server.process.pid}/limits`, "utf8")).toMatch(/open files +64 +64/);
    await many(60, () => dial(server));
    expect(String(await once(server.process.stderr, "data"))).toContain("32 open: every place is taken");
    expect(await outcomeOf(server, "GET", "/healthz")).toBe("200");
  } finally {
    server.process.kill("SIGKILL");
  }
});

import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Caller, expect, isWindows, Line, program, type Server, test } from "./support";

const hour = 3600;

/** Starts the server on clocks of its own, and gives the way to move them, in seconds. */
async function startWithClocks(server: Server, folder: string) {
  const file = join(folder, "clocks");
  const move = ({ set = 0, slept = 0 }, flag = "r+") =>
    writeFileSync(file, BigInt64Array.of(BigInt(set), BigInt(slept)), { flag });
  move({}, "w");
  server.env = { LD_PRELOAD: join(dirname(program), "libshifted_clocks.so"), SHIFTED_CLOCKS: file };
  await server.start();
  return move;
}

const phaseOf = async (caller: Caller) => (await caller.view()).shared.phase;

test("a round keeps its time wherever the date is set", async ({ newServer, folder }) => {
  test.skip(isWindows, "the clocks are moved by a library that only a Linux program loads");
  const server = newServer();
  const move = await startWithClocks(server, folder);
  const alone = await server.createRoom({ game: "math", solo: true });
  const start = { type: "start", operation: "add", max: 5, seconds: hour };
  await alone.send(start);
  const expectAnHourLeft = async () => {
    const line = await Line.enter(server, alone);
    line.send({ type: "ping" });
    const view = await alone.view();
    for (const { now } of [view, await line.next("pong")]) {
      expect(Math.round((view.shared.ends_at - now) / 1000 / hour)).toBe(1);
    }
  };

  for (const set of [5 * hour, -hour]) {
    move({ set });
    await expectAnHourLeft();
  }
  await server.kill();
  move({ set: -9 * hour });
  await server.start();
  await expectAnHourLeft();

  move({ set: -9 * hour, slept: 2 * hour });
  expect(await phaseOf(alone)).toBe("over");
  await alone.send(start);
  await alone.send({ type: "finish" });
  const { rounds } = await alone.request("GET", "/export.json");
  const hoursAgo = rounds.map(({ started_at }) =>
    Math.abs(Math.round((Date.now() - started_at) / 1000 / hour)),
  );
  expect(hoursAgo).toEqual([0, 7]);
});

test("a laptop's sleep pauses The Mind, and its players stay", async ({ newServer, folder }) => {
  test.skip(isWindows, "the clocks are moved by a library that only a Linux program loads");
  const server = newServer();
  const move = await startWithClocks(server, folder);
  const ana = await server.createRoom({ game: "mind", name: "Ana" });
  const ben = await server.join(ana.code, "Ben");
  const [line] = [await Line.enter(server, ana), await Line.enter(server, ben)];
  await ana.send({ type: "start" });
  for (const player of [ana, ben]) await player.send({ type: "ready" });
  while ((await line.next("view")).shared?.phase !== "playing");

  move({ slept: 25 });
  while ((await line.next("view")).shared?.phase !== "focusing");
  expect((await ana.view()).shared).toMatchObject({
    last: { event: "restarted" },
    players: [{ online: true }, { online: true }],
  });
});

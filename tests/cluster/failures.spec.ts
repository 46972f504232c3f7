import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { expect } from "../browser/support";
import { running, test } from "./cluster";
import { Crowd } from "./crowd";

function report(what: string, ms: number) {
  console.log(`${what}: ${(ms / 1000).toFixed(1)} s`);
}

/** Goes round nginx, to one process. */
const viewAt = (process, { code, token }) => process.request("GET", `rooms/${code}/view`, undefined, token);

/** What a frozen process answers once thawed is either `unavailable` or as new as the question. */
async function expectNoOldView(frozen, { last }) {
  const answer = await viewAt(frozen, last.player.caller).catch((error) => error);
  if (answer instanceof Error) expect(answer.message).toContain("unavailable");
  else expect(answer.version).toBeGreaterThanOrEqual(last.view.version);
}

test("all five games play on through a restart, a kill, a freeze and a database crash", ({
  cluster,
  postgres,
}) =>
  running(new Crowd(cluster), async (crowd: Crowd) => {
    const [killed, frozen, upgraded] = cluster.processes;
    report("longest wait for an answer, undisturbed", await crowd.playsOn());

    upgraded.process.kill("SIGTERM");
    expect(await once(upgraded.process, "exit")).toEqual([0, null]);
    await upgraded.start();
    report("after a restart", await crowd.playsOn());

    await killed.kill();
    report("after a kill", await crowd.playsOn());
    await killed.start();
    await crowd.playsOn();

    frozen.process.kill("SIGSTOP");
    const [stall] = await Promise.all([crowd.playsOn(), pause(30_000)]);
    report("after a freeze", stall);
    const questions = crowd.runs
      .filter(({ home }) => home === frozen)
      .map((run) => expectNoOldView(frozen, run));
    report("later in the freeze", await crowd.playsOn());
    frozen.process.kill("SIGCONT");
    await Promise.all(questions);
    report("after the thaw", await crowd.playsOn());

    await postgres.crash();
    await expect
      .poll(async () => (await fetch(`http://127.0.0.1:${cluster.front.port}/healthz`)).status)
      .toBe(503);
    await postgres.start();
    report("after PostgreSQL's crash", await crowd.playsOn());

    await crowd.stop();
    for (const process of cluster.processes) {
      for (const { last } of crowd.runs) {
        const view = () => viewAt(process, last.player.caller).catch((error) => ({ error }));
        await expect.poll(view, "every process has the same room").toMatchObject(last.expected);
      }
    }
    console.log(`${crowd.runs.reduce((sum, { count }) => sum + count, 0)} moves checked`);
  }));

test("a room that changes hands keeps its bell, and The Mind pauses", async ({ cluster, server }) => {
  const [home] = cluster.processes;
  const ana = await cluster.createRoomOn(home, { game: "mind", name: "Ana" });
  const ben = await server.join(ana.code, "Ben");
  await ana.send({ type: "start" });
  for (const player of [ana, ben]) await player.send({ type: "ready" });
  await expect.poll(async () => (await ana.view()).shared.phase).toBe("playing");
  const { seat } = await ben.view();

  const pupil = await cluster.createRoomOn(home, { game: "math", solo: true });
  await pupil.send({ type: "start", operation: "add", max: 10, seconds: 5 });
  const bell = (await pupil.view()).shared.ends_at;

  await home.kill();

  expect(await ben.view()).toMatchObject({ seat, shared: { phase: "focusing", level: 1, lives: 2 } });
  // Nothing but the new owner's own clock can answer this long poll.
  let view = await pupil.view();
  while (view.shared.phase === "playing") {
    expect(view.shared.ends_at).toBe(bell);
    view = await pupil.request("GET", `/view?after=${view.version}`);
  }
  expect(view.shared.phase).toBe("over");
  expect(view.now).toBeGreaterThanOrEqual(bell);
});

test("pages ride through the kill of their room's process", async ({ cluster, server, phone }) => {
  const [home] = cluster.processes;
  const host = await cluster.createRoomOn(home, { game: "rose", options: { words: ["otter"] } });
  const pages = [];
  for (const name of ["Ana", "Ben"]) {
    const player = await server.join(host.code, name);
    await player.send({ type: "choose", category: "custom" });
    const page = await phone(null);
    // Ben's network lets no socket through.
    if (name === "Ben") await page.routeWebSocket(/socket$/, (socket) => socket.close());
    await page.goto(player.hostLink);
    pages.push(page);
  }
  const everyoneHits = (letter: string, hits: number) =>
    Promise.all(
      pages.map(async (page) => {
        await page.getByRole("button", { name: letter, exact: true }).click();
        await page
          .locator('.rose-key[data-state="hit"]')
          .nth(hits - 1)
          .waitFor();
      }),
    );
  await everyoneHits("O", 1);

  const killedAt = Date.now();
  await home.kill();
  await everyoneHits("T", 2);
  report("from the kill until both pages show their next move saved", Date.now() - killedAt);

  await everyoneHits("E", 3);
  for (const page of pages) await page.getByRole("button", { name: "R", exact: true }).click();
  await expect
    .poll(async () => (await host.view()).host.players)
    .toMatchObject([{ score: 70 }, { score: 70 }]);
});

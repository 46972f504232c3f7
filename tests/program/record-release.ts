// Stores all five games in mid-play for releases.spec.ts: npx tsx tests/program/record-release.ts 1.1
// For PostgreSQL, `parlour copy` that database and keep its `pg_dump --inserts` in tests/cluster/releases.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ask, type Caller, expect, facts, Line, picture, run, Server } from "./support";
import { connect, type Exchange, exchange, releases, reopen } from "./support/release";

const at = (who: Caller, method: string, path: string, json?: object): Exchange => ({
  method,
  path: `rooms/${who.code}${path}`,
  token: who.token,
  json,
});
const view = (who: Caller) => at(who, "GET", "/view");
const command = (who: Caller, json: object) => at(who, "POST", "/commands", json);
const results = (host: Caller) => at(host, "GET", "/export.json");

async function play(who: Caller, ...commands: object[]) {
  for (const json of commands) expect(await who.send(json)).toMatchObject({ result: "done" });
}

const untilPlaying = (who: Caller) =>
  expect.poll(async () => (await who.view()).shared.phase).toBe("playing");

// Each of these plays for a while, and gives the requests to make afterwards. Those deal nothing new.

async function rose(server: Server) {
  const room = { game: "rose", options: { words: ["Côte d'Ivoire"] }, key: "the host's key" };
  const host = await server.createRoom(room);
  const [ana, bo] = [await server.join(host.code, "Ana"), await server.join(host.code, "Bo")];
  const numbered = { type: "guess", letter: "z", client: "k3f9x2", n: 7 };
  await play(ana, { type: "choose", category: "custom" }, { type: "guess", letter: "o" }, numbered);
  await play(host, { type: "remove", seat: bo.seat }, { type: "lock", on: true });
  return [
    { method: "GET", path: `rooms/${host.code.toLowerCase()}` },
    { method: "POST", path: "rooms", json: room },
    { method: "POST", path: `rooms/${host.code}/seats`, json: { name: "Cy" } },
    view(ana),
    command(ana, numbered),
    command(ana, { type: "guess", letter: "o" }),
    ...[..."ctedivr"].map((letter) => command(ana, { type: "guess", letter })),
    view(ana),
    view(bo),
    command(host, { type: "restore", seat: bo.seat }),
    view(host),
    results(host),
  ];
}

async function mind(server: Server, present: Caller[]) {
  const ana = await server.createRoom({ game: "mind", name: "Ana" });
  present.push(ana, await server.join(ana.code, "Bo"), await server.join(ana.code, "Cy"));
  for (const player of present) await Line.enter(server, player);
  await play(ana, { type: "start" });
  for (const player of present) await play(player, { type: "ready" });
  await untilPlaying(ana);
  const hands = await Promise.all(
    present.map(async (who) => ({ who, card: (await who.view()).seat.hand[0] })),
  );
  const [lowest, next] = hands.sort((a, b) => a.card - b.card);
  const { run } = (await ana.view()).shared;
  await play(lowest.who, { type: "play", card: lowest.card, run });
  await expect.poll(async () => (await ana.view()).shared.pile).toEqual([lowest.card]);
  return [
    ...present.map(view),
    command(next.who, { type: "play", card: next.card, run }),
    ...present.map((who) => command(who, { type: "ready" })),
    view(ana),
    command(next.who, { type: "play", card: next.card, run: run + 1 }),
    view(ana),
    results(ana),
  ];
}

// Rounds have no clock, so that they are still on whenever this is opened.
async function anagrams(server: Server) {
  const words = ["least", "slate", "stale", "steal"];
  const host = await server.createRoom({ game: "anagrams", options: { groups: [words] } });
  const ana = await server.join(host.code, "Ana");
  await play(host, { type: "start", length: 5, seconds: 0 });
  await untilPlaying(ana);
  const shown = (await ana.view()).seat.word.toLowerCase();
  const [found, next] = words.filter((word) => word !== shown).map((word) => ({ type: "guess", word }));
  await play(ana, found);
  return [view(ana), command(ana, found), command(ana, next), view(host), results(host)];
}

async function math(server: Server) {
  const solo = await server.createRoom({ game: "math", solo: true });
  const start = { type: "start", operation: "add", max: 10, seconds: 0 };
  const rightAnswer = async () => {
    const [{ a, b, index }] = (await solo.view()).seat.problems;
    return { type: "answer", index, value: a + b, ms: 1500 };
  };
  await play(solo, start);
  await play(solo, await rightAnswer(), { type: "finish" }, start);
  await play(solo, await rightAnswer());
  const heatMap = at(solo, "POST", "/queries", { type: "heat_map" });
  return [view(solo), command(solo, await rightAnswer()), view(solo), heatMap, results(solo)];
}

async function bingo(server: Server) {
  const list = facts(12, 0).map((text, index) => ({ text, owner: `Owner ${index}` }));
  const host = await server.createRoom({ game: "bingo", options: { facts: list, size: 3, title: "Fête" } });
  await ask(server, "PUT", `rooms/${host.code}/background`, { token: host.token, body: picture(40) });
  const [zoe, guest] = [await server.join(host.code, "Zoë Li"), await server.join("BINGO", "Bo Diaz")];
  const mark = (cell: number) => ({ type: "mark", cell, on: true });
  await play(zoe, mark(0), mark(4), { type: "note", cell: 4, text: "李 knows" });
  await play(guest, mark(15));
  const { out } = await run(["host-link", host.code, "--data", server.data]);
  return [
    { method: "POST", path: `rooms/${host.code}/seats`, json: { name: "ZOË LI" } },
    { method: "GET", path: `rooms/${host.code}/background` },
    view(guest),
    command(zoe, mark(8)),
    view(zoe),
    { ...view(host), token: out.trim().split("#host=")[1] },
    results(host),
    at(host, "DELETE", ""),
    view(zoe),
  ];
}

const unpromised = ["version", "now", "online", "message"];

/** What two runs agree on. The rest depends on the time or on chance. */
function common(one, other) {
  if (!one || !other || typeof one !== "object") return one === other ? one : undefined;
  if (Array.isArray(one)) {
    const items = one.map((item, index) => common(item, other[index]));
    return items.length === other.length && !items.includes(undefined) ? items : undefined;
  }
  const names = Object.keys(one).filter((name) => !unpromised.includes(name));
  return Object.fromEntries(names.map((name) => [name, common(one[name], other[name])]));
}

async function withServer<T>(work: (server: Server) => Promise<T>) {
  const server = new Server();
  return work(server).finally(() => server.dispose());
}

const release = process.argv[2];
if (!release) throw new Error("Name the release, such as 1.1.");
const database = join(releases, release, "parlour.db");
mkdirSync(join(releases, release));

const present: Caller[] = [];
const requests: Exchange[] = [];
await withServer(async (server) => {
  await server.start();
  for (const game of [rose, mind, anagrams, math, bingo]) requests.push(...(await game(server, present)));
  expect((await run(["backup", database, "--data", server.data])).status).toBe(0);
});
// No room may expire, however late this is opened.
execFileSync("sqlite3", [database, `UPDATE rooms SET opened_at = ${Date.UTC(2200)}; VACUUM`]);

/** Waits out what is held back, and The Mind's countdown. */
async function settle(server: Server, request: Exchange) {
  do await sleep(1000);
  while ((await exchange(server, request)).body.shared?.until);
}

const answersOfOneRun = () =>
  withServer(async (server) => {
    await reopen(server, release);
    await connect(server, present);
    const answers = [];
    for (const request of requests) {
      if (request.method === "GET") await settle(server, request);
      answers.push(await exchange(server, request));
    }
    return answers;
  });
const answers = common(await answersOfOneRun(), await answersOfOneRun());

const lines = (rows: object[]) => `[\n${rows.map((row) => JSON.stringify(row)).join(",\n")}\n]`;
const passes = present.map(({ code, token }) => ({ code, token }));
const exchanges = requests.map((request, index) => ({ ...request, answer: answers[index] }));
writeFileSync(
  join(releases, release, "exchanges.json"),
  `{"present": ${lines(passes)},\n"exchanges": ${lines(exchanges)}}\n`,
);

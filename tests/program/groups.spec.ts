import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { ask, Caller, databaseOf, expect, filesHold, Line, run, type Server, sql, test } from "./support";
import {
  assign,
  createClass,
  enterHomework,
  enterRoom,
  play,
  playRound,
  playWord,
  sevenEights,
  solve,
  startActivity,
  twoWords,
  viewIn,
} from "./support/playing";

const [quillonsMistake, marigoldsMistake] = [731_975, 864_297];

/** How Quillon and Marigold play each game. No result of hers with answers is the same as his. */
const games = {
  async rose(_: Caller, quillon: Caller, marigold: Caller) {
    await playWord(quillon, "z");
    await playWord(marigold, "cat");
  },
  async math(host: Caller, quillon: Caller, marigold: Caller) {
    await play(host, { type: "start", ...sevenEights });
    await solve(quillon, quillonsMistake);
    await solve(marigold, marigoldsMistake);
    await play(host, { type: "finish" });
  },
  async anagrams(host: Caller, quillon: Caller, marigold: Caller) {
    await play(host, { type: "start", length: 3, seconds: 0 });
    const { word } = (await viewIn(quillon, "playing")).seat;
    await play(quillon, { type: "guess", word: twoWords.find((other) => other !== word.toLowerCase()) });
    await play(marigold, { type: "skip" });
  },
  async mind(host: Caller, ...players: Caller[]) {
    await play(host, { type: "start" });
    for (const player of players) await play(player, { type: "ready" });
    const { seat, shared } = await viewIn(players[0], "playing");
    await play(players[0], { type: "play", card: seat.hand[0], run: shared.run });
    await play(host, { type: "abandon" });
  },
  async bingo(_: Caller, quillon: Caller, marigold: Caller) {
    const line = [0, 1, 2, 3].map((cell) => ({ type: "mark", cell, on: true }));
    await play(quillon, ...line, { type: "note", cell: 0, text: "Vesperine" });
    await play(marigold, ...line);
  },
};

test("an erased pupil is nowhere in the files, and nor is anything of a deleted group", async ({
  server,
}) => {
  const { host, cards } = await createClass(server, ["Quillon", "Marigold"], { title: "Larkspur" });
  const pupils = cards.map(({ caller }) => caller);
  await host.request("PUT", "/lists/words", { title: "Foxglove", items: twoWords });
  const hosts = [];
  for (const [game, playIt] of Object.entries(games)) {
    const list = ["rose", "anagrams"].includes(game) ? "words" : undefined;
    const room = await startActivity(server, host, { game, list });
    const players = [];
    for (const pupil of pupils) players.push(await enterRoom(server, pupil, room.code));
    for (const player of players) await Line.enter(server, player);
    await playIt(room, ...players);
    hosts.push(room);
  }
  const sums = await assign(host, { title: "Hellebore", game: "math", start: sevenEights });
  const words = await assign(host, { game: "rose", list: "words", seats: [1] });
  const hisRooms = [
    await enterHomework(server, pupils[0], sums),
    await enterHomework(server, pupils[0], words),
  ];
  await playRound(hisRooms[0], quillonsMistake);
  await playWord(hisRooms[1], "z");
  await playRound(await enterHomework(server, pupils[1], sums), marigoldsMistake);

  const gamesOf = async (seat: number) =>
    (await host.request("GET", `/report/${seat}`)).sittings.map(({ game }) => game);
  expect(await gamesOf(1)).toEqual([...Object.keys(games), "math", "rose"]);
  const hers = await host.request("GET", "/report/2");
  const resultsOf = (seat: number) => `SELECT value FROM results WHERE member = ${seat}`;
  const hisResults = sql(server, `${resultsOf(1)} EXCEPT ${resultsOf(2)}`)
    .trim()
    .split("\n");
  const his = [
    "Quillon",
    "Vesperine",
    String(quillonsMistake),
    ...hisResults,
    ...hisRooms.map(({ code }) => code),
  ];
  const onDisk = (texts: string[]) => texts.filter((text) => filesHold(server, text));
  expect(onDisk(his)).toEqual(his);

  await host.request("DELETE", "/seats/1");
  expect(onDisk(his)).toEqual([]);
  expect(sql(server, resultsOf(1))).toBe("");

  await server.kill();
  await server.start();
  expect(await host.request("GET", "/report/2")).toEqual(hers);
  for (const room of [host, ...hosts]) {
    const { text } = await ask(server, "GET", `rooms/${room.code}/export.json`, room);
    expect(text + JSON.stringify(await room.view())).toContain("Marigold");
    expect(text).not.toContain("Quillon");
  }
  const codes = [host, ...hosts].map(({ code }) => code);
  const theirs = ["Marigold", String(marigoldsMistake), "Larkspur", "Foxglove", "Hellebore", ...codes];
  expect(onDisk([...his, ...theirs])).toEqual(theirs);

  await host.request("DELETE", "");
  expect(onDisk(theirs)).toEqual([]);
  expect(sql(server, "SELECT count(*) FROM rooms UNION ALL SELECT count(*) FROM results")).toBe("0\n0\n");
  expect(server.log).not.toMatch(/Quillon|Marigold|Larkspur/);
});

/** Zoë has missed a fact in late homework, and a pupil whose name is a formula has won a word. */
async function classWithResults(server: Server) {
  const { host, cards } = await createClass(server, ["Zoë", "=1+1"], { time_zone: "Asia/Tokyo" });
  await host.request("PUT", "/lists/words", { title: "Words", items: ["cat"] });
  const sums = await assign(host, { title: "Sevens, again", game: "math", start: sevenEights, due: 1 });
  await playRound(await enterHomework(server, cards[0].caller, sums), 54, 48);
  const { code } = await startActivity(server, host, { game: "rose", list: "words" });
  await playWord(await enterRoom(server, cards[1].caller, code), "cat");
  return { host, cards, sums };
}

test("a group's exports hold every result, dated in the host's time zone", async ({ server }) => {
  const { host, sums } = await classWithResults(server);
  const get = (route: string) => ask(server, "GET", `rooms/${host.code}/${route}`, host);
  const { results } = (await get("export.json")).json;
  expect(results).toMatchObject([
    {
      name: "Zoë",
      game: "math",
      assignment: sums,
      late: true,
      facts: [{ right: 1, wrong_answers: [54, 48] }],
    },
    { name: "=1+1", game: "rose", assignment: null, late: false, words: [{ word: "cat", right: 1 }] },
  ]);

  const [round, word] = results;
  const dated = ({ at }, hours: number) =>
    new Date(at + hours * 3_600_000).toISOString().slice(0, 16).replace("T", " ");
  expect((await get("export.csv")).text.trim().split("\r\n")).toEqual([
    "name,date,game,homework,late,word,a,operation,b,right,wrong,ms,wrong_answers",
    `Zoë,${dated(round, 9)},math,"Sevens, again",yes,,7,multiply,8,1,2,${round.facts[0].ms},"54; 48"`,
    `'=1+1,${dated(word, 9)},rose,,,cat,,,,1,0,,`,
  ]);
  expect((await get("export.xlsx")).text).toMatch(/^PK.*xl\/workbook\.xml/s);

  expect((await get(`export.json?from=${word.at}&tz=UTC`)).json.results).toEqual([
    { ...word, date: dated(word, 0) },
  ]);
  const { members } = (await get(`report?to=${word.at}`)).json;
  expect(members).toMatchObject([{ last_played: round.at }, { last_played: null }]);
  for (const route of ["report", "report/1", "export.json", "export.csv", "export.xlsx"]) {
    for (const query of ["from=Monday", "to=1e3", "tz=Middle/Earth"])
      expect((await get(`${route}?${query}`)).outcome, `${route}?${query}`).toBe("400 bad_request");
  }
  for (const seat of ["0", "3", "first", "99999999999"])
    expect((await get(`report/${seat}`)).outcome, seat).toBe("404 not_found");
});

test("a backup carries a group's cards, lists, homework and results", async ({
  server,
  newServer,
  folder,
}) => {
  const { host, cards, sums } = await classWithResults(server);
  const backup = join(folder, "backup.db");
  expect((await run(["backup", backup, "--data", server.data])).status).toBe(0);
  const restored = newServer();
  copyFileSync(backup, databaseOf(restored));
  await restored.start();

  const there = ({ code, token, seat }: Caller) => new Caller(restored, code, token, seat);
  for (const route of ["/export.json", "/lists/words"])
    expect(await there(host).request("GET", route)).toEqual(await host.request("GET", route));
  const zoe = there(cards[0].caller);
  expect((await zoe.view()).seat.assignments).toMatchObject([{ done: 1, late: true }]);
  const room = await enterHomework(restored, zoe, sums);
  expect(room.code).toBe((await enterHomework(server, cards[0].caller, sums)).code);
});

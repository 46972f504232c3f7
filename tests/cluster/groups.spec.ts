import { Caller, expect } from "../browser/support";
import { run } from "../program/support";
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
} from "../program/support/playing";
import { test } from "./cluster";

const register = Array.from({ length: 28 }, (_, index) => `Pupil ${index + 1}`);

test("a class plays, does its homework and gets back in, with its process killed", async ({
  cluster,
  postgres,
  server,
}) => {
  const { host, cards } = await createClass(server, register);
  const three = cards.slice(0, 3);
  async function signIn({ seat, pictures }, device?: string) {
    const { token } = await server.request("POST", `rooms/${host.code}/seats`, { seat, pictures }, device);
    return new Caller(server, host.code, token, seat);
  }
  const follow = async (pupil: Caller) => enterRoom(server, pupil, (await pupil.view()).seat.current.code);

  await test.step("three pupils share a tablet, twice round, and the class goes from game to game", async () => {
    await host.request("PUT", "/lists/words", { title: "Words", items: twoWords });
    await startActivity(server, host, { game: "rose", list: "words" });
    let tablet = (await host.request("POST", "/door")).token;
    for (const turn of [1, 2]) {
      for (const card of three) {
        const pupil = await signIn(card, tablet);
        await playWord(await follow(pupil), "cat");
        tablet = (await pupil.request("POST", "/door")).token;
      }
      if (turn === 1) await (await cluster.homeOf(host.code)).kill();
    }

    const math = await startActivity(server, host, { game: "math" });
    const players = await Promise.all(three.map(({ caller }) => follow(caller)));
    await play(math, { type: "start", ...sevenEights });
    for (const player of players) await solve(player);

    // The round is left running, and ends because the class moves on.
    await startActivity(server, host, { game: "bingo" });
    for (const { caller } of three) await play(await follow(caller), { type: "mark", cell: 0, on: true });
    await expect
      .poll(async () => (await host.request("GET", "/report")).members.slice(0, 4))
      .toMatchObject([...three.map(() => ({ right: 3, wrong: 0, sittings: 3 })), { last_played: null }]);
  });

  await test.step("one pupil does all his homework and one half, and he practises what he missed", async () => {
    const [he, she] = three.map(({ caller }) => caller);
    const words = await assign(host, { game: "rose", list: "words" });
    const sums = await assign(host, { game: "math", start: sevenEights });
    for (const letters of ["cat", "z"]) await playWord(await enterHomework(server, he, words), letters);
    await playRound(await enterHomework(server, he, sums), 54);
    await playRound(await enterHomework(server, she, sums));
    const done = async () =>
      (await host.view()).host.assignments.map(({ members }) => members.slice(0, 3).map(({ done }) => done));
    await expect.poll(done).toEqual([
      [1, 0, 0],
      [1, 1, 0],
    ]);

    const report = await he.request("GET", `/report/${he.seat}`);
    expect(report.words.map(({ wrong }) => wrong)).toEqual([1, 0]);
    expect(report.facts).toMatchObject([{ a: 7, b: 8, right: 2, wrong: 1, wrong_answers: [{ value: 54 }] }]);
    const facts = report.facts.map(({ a, operation, b }) => ({ a, operation, b }));
    await assign(host, { game: "math", start: { facts }, seats: [he.seat] });
    await assign(host, { game: "rose", options: { words: [report.words[0].word] }, seats: [he.seat] });
    expect((await he.view()).seat.assignments).toHaveLength(4);
    expect((await she.view()).seat.assignments).toHaveLength(2);
  });

  await test.step("with every token forgotten, the desk and the pictures let everyone back in", async () => {
    const token = (await run(["desk", "--database", postgres.url])).out.trim().split("#desk=")[1];
    const { rooms } = await server.request("GET", "desk", undefined, token);
    expect(rooms).toMatchObject([{ title: "Year 3" }]);
    const teacher = await enterRoom(server, { token }, rooms[0].code);
    await expect(signIn(three[0])).rejects.toThrow("members_only");
    await play(teacher, { type: "show_names", on: true });
    expect((await server.request("GET", `rooms/${host.code}`)).door.members).toHaveLength(28);
    for (const card of three)
      expect((await (await follow(await signIn(card))).view()).seat.cells[0].marked).toBe(true);
  });
});

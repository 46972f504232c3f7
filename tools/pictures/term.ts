// Six weeks of lessons, played through the API by made-up pupils, so that the reports have something to show.
import { setTimeout as sleep } from "node:timers/promises";
import { Caller, type Server } from "../../tests/browser/support/server";

const weeks = 6;
const weekSeconds = 7 * 86_400;

const slips: Record<string, string> = {
  because: "becuase",
  friend: "freind",
  island: "iland",
  people: "peple",
  separate: "seperate",
  Wednesday: "Wensday",
};

/** Whether a pupil gets this question wrong. Some find it harder, and all get better. */
type Errs = (question: number) => boolean;

async function enter(server: Server, inGroup: Caller, code: string) {
  const { token, seat } = await server.request("POST", `rooms/${code}/seats`, {}, inGroup.token);
  return new Caller(server, code, token, seat);
}

export async function spell(pupil: Caller, words: number, errs: Errs) {
  for (let question = 0; question < words; ++question) {
    await pupil.send({ type: "choose", category: "custom" });
    const { say } = (await pupil.view()).seat;
    if (errs(question)) await pupil.send({ type: "spell", word: slips[say] });
    await pupil.send({ type: "spell", word: say });
  }
}

async function multiply(pupil: Caller, errs: Errs) {
  for (const { index, a, b } of (await pupil.view()).seat.problems) {
    if (a * b > 24 && errs(index)) await pupil.send({ type: "miss", index, value: a * (b - 1) });
    await pupil.send({ type: "answer", index, value: a * b, ms: 1100 + 35 * a * b });
  }
}

export async function playTerm(
  server: Server,
  host: Caller,
  pupils: Caller[],
  setDate: (seconds: number) => void,
) {
  async function start(activity: object) {
    const [code] = (await host.request("POST", "/activities", activity)).codes;
    const players: Caller[] = [];
    for (const pupil of pupils) players.push(await enter(server, pupil, code));
    return { teacher: await enter(server, host, code), players };
  }

  for (let week = 0; week < weeks; ++week) {
    setDate((week - weeks) * weekSeconds);
    const errsOf = (place: number) => (question: number) =>
      (question * 7 + place * 3 + week) % 10 < 2 + (place % 4) * 2 - week * (place % 3 === 2 ? 0 : 0.9);

    const words = Object.keys(slips);
    const spelling = await start({ game: "rose", options: { words, mode: "spell" } });
    await Promise.all(spelling.players.map((pupil, place) => spell(pupil, words.length, errsOf(place))));

    const { teacher, players } = await start({ game: "math" });
    await teacher.send({ type: "start", operation: "multiply", max: 10, seconds: 0 });
    while ((await teacher.view()).shared.phase === "countdown") await sleep(200);
    await Promise.all(players.map((pupil, place) => multiply(pupil, errsOf(place))));
    await teacher.send({ type: "finish" });
  }
  await host.send({ type: "gather" });
  setDate(0);
}

import type { Created } from "../../../web/src/connection/messages";
import type { Assigned } from "../../../web/src/groups/routes/messages";
import { nextAnswers, startRound } from "../games";
import { inTurn } from "../jobs";
import { median, range, sum } from "../numbers";
import { Member } from "../parlour";
import type { Server } from "../server";
import type { Class } from "./class";

const answersEachSitting = 25;
const wordsEachSitting = 20;

/** Sets homework, and gives each pupil in their room for it. */
async function assign(server: Server, group: Class, homework: object) {
  const assignment = { title: "Homework", times: 1, ...homework };
  const { id } = await server.call<Assigned>(`${group.path}/assignments`, assignment, group.hostsToken);
  return Promise.all(
    group.tokens.map(async (token) => {
      const room = await server.call<Created>(`${group.path}/assignments/${id}/room`, {}, token);
      return new Member(room.code, room.token);
    }),
  );
}

/** Every week has new words, and the letters A and B win them all. */
function wordsOf(week: number) {
  const spell = (number: number) => number.toString(2).replaceAll("0", "a").replaceAll("1", "b");
  return range(wordsEachSitting).map((index) => `ab${spell(week * wordsEachSitting + index)}`);
}

/** Everyone goes through the words once in the Rose, and gives up one in five. */
async function playWords(server: Server, group: Class, words: string[]) {
  const pupils = await assign(server, group, { game: "rose", options: { words } });
  const commands = words.flatMap((_, index) => [
    ...(index % 5 === 0 ? ["z"] : ["a", "b"]).map((letter) => ({ type: "guess", letter })),
    { type: "next" },
  ]);
  await Promise.all(
    pupils.map(async (pupil) => {
      for (const command of [{ type: "choose", category: "custom" }, ...commands])
        await pupil.send(server, command);
    }),
  );
}

/** Everyone does one round of Math Facts. Gives the server's seconds for the answers, and their count. */
async function playSums(server: Server, group: Class) {
  const { type: _, ...start } = startRound;
  const pupils = await assign(server, group, { game: "math", start });
  const rounds = await Promise.all(
    pupils.map(async (pupil) => {
      await pupil.send(server, startRound);
      return { pupil, answers: (await nextAnswers(server, pupil)).slice(0, answersEachSitting) };
    }),
  );

  const before = server.cpuSeconds();
  const moves = await Promise.all(
    rounds.map(async ({ pupil, answers }) => {
      const commands = answers.flatMap((answer) =>
        answer.index % 5 === 0 ? [{ ...answer, type: "miss", value: answer.value + 1 }, answer] : [answer],
      );
      for (const command of commands) await pupil.send(server, command);
      return commands.length;
    }),
  );
  const seconds = server.cpuSeconds() - before;
  await Promise.all(rounds.map(({ pupil }) => pupil.send(server, { type: "finish" })));
  return { seconds, moves: sum(moves) };
}

/** Five sittings. Gives the server's microseconds for one move in Math Facts. */
export async function playWeek(server: Server, group: Class, week: number): Promise<number> {
  await inTurn(2, () => playWords(server, group, wordsOf(week)));
  const sittings = await inTurn(3, () => playSums(server, group));
  return (1e6 * sum(sittings.map(({ seconds }) => seconds))) / sum(sittings.map(({ moves }) => moves));
}

async function millisecondsOf(request: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await request();
  return performance.now() - began;
}

/** Medians by the clock, and the longest that the rooms' thread kept another request waiting. */
export async function timeReports(server: Server, group: Class) {
  const time = async (route: string) => {
    const ask = () => server.call(`${group.path}/${route}`, undefined, group.hostsToken);
    return median(await inTurn(9, () => millisecondsOf(ask)));
  };
  const [whole, member] = [await time("report"), await time("report/1")];

  let isReporting = true;
  let longestWait = 0;
  const reporting = time("report").finally(() => {
    isReporting = false;
  });
  while (isReporting) {
    longestWait = Math.max(longestWait, await millisecondsOf(() => server.call("/api/v1/server")));
  }
  await reporting;
  return { whole, member, longestWait };
}

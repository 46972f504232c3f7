import type { Created } from "../../../web/src/connection/messages";
import type { Assigned } from "../../../web/src/groups/routes/messages";
import { nextAnswers, startRound } from "../growth/math";
import { inTurn } from "../jobs";
import { median, sum } from "../numbers";
import { Member } from "../parlour";
import type { Server } from "../server";
import type { Class } from "./class";

const sittingsEachWeek = 5;
const answersEachSitting = 25;

/** Everyone does one round as homework. Gives the server's seconds for the answers, and their count. */
async function playSitting(server: Server, group: Class) {
  const { type: _, ...start } = startRound;
  const assignment = { title: "Tables", game: "math", start, times: 1 };
  const { id } = await server.call<Assigned>(`${group.path}/assignments`, assignment, group.hostsToken);
  const rounds = await Promise.all(
    group.tokens.map(async (token) => {
      const room = await server.call<Created>(`${group.path}/assignments/${id}/room`, {}, token);
      const pupil = new Member(room.code, room.token);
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

/** Gives the server's microseconds for one move. */
export async function playWeek(server: Server, group: Class): Promise<number> {
  const sittings = await inTurn(sittingsEachWeek, () => playSitting(server, group));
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

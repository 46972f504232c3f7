import { nextAnswers, nextCards, seatFour, startRound } from "../games";
import { inParallel, inTurn } from "../jobs";
import { apart } from "../machine";
import { sum } from "../numbers";
import { type Command, Member, startParlour } from "../parlour";
import type { Server } from "../server";
import type { Growth } from "./growth";

const games = 100;

/** Commands to send one after another. */
type Script = { by: Member; command: Command }[];

/** Plays one script in each room, all at once, and gives the server's time for one command. */
async function microsecondsEach(server: Server, scripts: Script[]): Promise<number> {
  const before = server.cpuSeconds();
  await Promise.all(
    scripts.map(async (script) => {
      for (const { by, command } of script) await by.send(server, command);
    }),
  );
  return (1e6 * (server.cpuSeconds() - before)) / sum(scripts.map((script) => script.length));
}

async function mind(server: Server): Promise<Growth> {
  const levels = 8;
  const tables = await inParallel(games, () => seatFour(server));
  const costs = await inTurn(levels, async () => {
    const scripts = await Promise.all(tables.map((table) => nextCards(server, table)));
    // The last card deals the next level too, so it is not counted.
    const lastCards = scripts.map((script) => script.splice(-1));
    const cost = await microsecondsEach(server, scripts);
    await microsecondsEach(server, lastCards);
    return cost;
  });
  const [, small = 0] = costs;
  return {
    what: "a card in The Mind, at levels 2 and 8 (about moves 8 and 130)",
    unit: "µs",
    small,
    large: costs.at(-1) ?? 0,
  };
}

async function math(server: Server): Promise<Growth> {
  const answersEachLap = 20;
  const players = await inParallel(games, () => Member.host(server, { game: "math", solo: true }));
  await Promise.all(players.map((player) => player.send(server, startRound)));
  const costs = await inTurn(16, async () => {
    const scripts = players.map(async (by) => {
      return (await nextAnswers(server, by)).slice(0, answersEachLap).map((command) => ({ by, command }));
    });
    return microsecondsEach(server, await Promise.all(scripts));
  });
  const [, small = 0] = costs;
  return { what: "the 30th and the 310th answer in Math Facts", unit: "µs", small, large: costs.at(-1) ?? 0 };
}

export async function longGames(): Promise<Growth[]> {
  const server = await startParlour(apart);
  const rows = [await mind(server), await math(server)];
  await server.stop();
  return rows;
}

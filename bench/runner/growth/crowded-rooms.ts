import { inParallel } from "../jobs";
import { Load, type Move } from "../load";
import { apart } from "../machine";
import { Member, startParlour } from "../parlour";
import type { Server } from "../server";
import type { Growth } from "./growth";
import { nextAnswers, startRound } from "./math";

const warmUpSeconds = 1;
const seconds = 5;

interface Activity {
  game: string;
  what: string;
  /** Begins the game, and gives each player's moves. */
  begin(server: Server, host: Member, player: Member): Promise<(player: Member) => Move[]>;
}

const marking: Activity = {
  game: "bingo",
  what: "a mark in Bingo",
  begin: async () => (player) =>
    [true, false].map((on) => player.move(0, { type: "mark", cell: 0, on }, '"cells":[')),
};

const answering: Activity = {
  game: "math",
  what: "an answer in Math Facts",
  async begin(server, host, anyone) {
    await host.send(server, startRound);
    const answers = await nextAnswers(server, anyone);
    return (player) => answers.map((answer) => player.move(0, answer, `"score":${answer.index + 1},`));
  },
};

/** Bingo takes no digits in a name. */
const nameOf = (index: number) =>
  `Guest No${String(index).replace(/\d/g, (digit) => "abcdefghij".charAt(Number(digit)))}`;

/** Each player acts once a second, and the projector is connected too. */
async function microsecondsEach({ game, begin }: Activity, count: number): Promise<number> {
  const server = await startParlour(apart);
  const host = await Member.host(server, { game });
  const first = await Member.join(server, host.code, nameOf(count));
  const others = await inParallel(count - 1, (index) => Member.join(server, host.code, nameOf(index)));
  const movesOf = await begin(server, host, first);
  const load = await Load.sit(server, [
    ...[first, ...others].map((player) => ({ players: [player.arrival()], moves: movesOf(player) })),
    { players: [host.arrival()], moves: [] },
  ]);

  await load.play(warmUpSeconds, count);
  const before = server.cpuSeconds();
  const { moves } = await load.play(seconds, count);
  const spent = server.cpuSeconds() - before;
  await Promise.all([load.stop(), server.stop()]);
  return (1e6 * spent) / moves;
}

async function growthOf(activity: Activity): Promise<Growth> {
  return {
    what: `${activity.what}, among 100 and 1,000 players`,
    unit: "µs",
    small: await microsecondsEach(activity, 100),
    large: await microsecondsEach(activity, 1000),
  };
}

export const crowdedRooms = async () => [await growthOf(marking), await growthOf(answering)];

import type { Contender } from "../contenders/contender";
import { answering, marking } from "../contenders/other-moves";
import { microsecondsPerMove, type Schedule, seat, steadyTurns, stopAll } from "../measure";
import type { Growth } from "./growth";

const schedule: Schedule = { turns: 0, rounds: 3, warmUp: 1, steady: 2, idle: 0 };

/** The two rooms take turns, at the same number of actions a second in all. */
async function growthOf(among: (players: number) => Contender): Promise<Growth> {
  const small = await seat(among(100), schedule);
  const large = await seat(among(1000), schedule);
  const steady = await steadyTurns([small, large], schedule);
  await stopAll([small, large]);
  return {
    what: `${small.contender.name}, among 100 and 1,000 players`,
    unit: "µs",
    small: microsecondsPerMove(steady(small)),
    large: microsecondsPerMove(steady(large)),
  };
}

export const crowdedRooms = async () => [await growthOf(marking), await growthOf(answering)];

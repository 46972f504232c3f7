import type { Measured } from "./compare";
import { figure, table } from "./markdown";
import { idlePlayers, microsecondsPerMove, type Spent } from "./measure";

const players = 100_000;
const secondsBetweenMoves = [5, 1];

/** On paper: what so many players would need, at the costs that were measured on PostgreSQL. */
export function estimateTable({ flatOut, steady, memoryMb }: Measured): string {
  const row = (what: string, need: (movesPerSecond: number) => string) => [
    what,
    ...secondsBetweenMoves.map((seconds) => need(players / seconds)),
  ];
  const cores = (who: keyof Spent) => (rate: number) =>
    [flatOut, steady]
      .map((stint) => ((rate * microsecondsPerMove(stint, who)) / 1e6).toFixed(1))
      .join(" to ");
  return table(
    [
      `${figure(players)} players, each moving`,
      ...secondsBetweenMoves.map((seconds) => `every ${seconds} s`),
    ],
    [
      row("moves a second", figure),
      row("Parlour's cores", cores("server")),
      row("PostgreSQL's cores", cores("database")),
      row("Parlour's memory", () => figure((memoryMb * players) / idlePlayers, "MB")),
      row("sent to players", (rate) => figure((8 * rate * flatOut.bytes) / flatOut.moves / 1e6, "Mbit/s")),
    ],
  );
}

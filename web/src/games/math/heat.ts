import { resultOf } from "./facts";
import type { Heat } from "./messages";

export type Grade = "quick" | "steady" | "slow" | "missed";

export const quickMs = 2000;
export const steadyMs = 4000;
/** The largest number that gets a row to itself. */
export const largestInDetail = 12;

/** What a mark on the map stands for: one fact, or a band of them. */
export type Tally = Pick<Heat, "ms" | "players" | "solved" | "shaky" | "wrong">;

// So that one pupil's slip does not mark a fact for a whole class.
const shareThatMarks = 1 / 4;

export function gradeOf({ ms, players, solved, shaky }: Tally): Grade {
  if (solved === 0 || shaky >= players * shareThatMarks) return "missed";
  return ms <= quickMs ? "quick" : ms <= steadyMs ? "steady" : "slow";
}

/** The facts that are still being missed, the most missed first, and then the slow. */
export function worthPractising(facts: Heat[]): Heat[] {
  const misses = ({ shaky, wrong }: Heat) => (shaky > 0 ? wrong : 0);
  return facts
    .filter((fact) => fact.shaky > 0 || gradeOf(fact) !== "quick")
    .sort((one, other) => misses(other) - misses(one) || other.ms - one.ms);
}

function together(facts: Heat[]): Tally | null {
  if (facts.length === 0) return null;
  const sum = (field: keyof Tally) => facts.reduce((total, fact) => total + fact[field], 0);
  const ms = facts.reduce((total, fact) => total + fact.ms * fact.solved, 0) / Math.max(1, sum("solved"));
  return { ms, players: sum("players"), solved: sum("solved"), shaky: sum("shaky"), wrong: sum("wrong") };
}

/** A fact's row and column. Division is laid out as its times table, and 7 × 8 is 8 × 7 too. */
function placesOf(fact: Heat): [number, number][] {
  const { a, operation, b } = fact;
  if (operation === "divide") return [[b, resultOf(fact)]];
  if (operation === "subtract" || a === b) return [[a, b]];
  return [
    [a, b],
    [b, a],
  ];
}

/** The largest number that a grid needs, to show all of these facts. */
export const reachOf = (facts: Heat[]) => Math.max(10, ...facts.flatMap((fact) => placesOf(fact).flat()));

export interface Grid {
  /** The first number of each row, and of each column. */
  starts: number[];
  /** How many numbers each holds. */
  band: number;
  /** Each cell's facts taken together, if it has any. */
  cells: (Tally | null)[][];
}

/** Lays out one operation's facts from 0 to `reach`, in bands where single numbers would not fit. */
export function gridOf(facts: Heat[], reach: number): Grid {
  const band = [1, 2, 5].find((size) => reach / size <= largestInDetail) ?? 10;
  const starts = Array.from({ length: Math.floor(reach / band) + 1 }, (_, index) => index * band);
  const held = starts.map(() => starts.map((): Heat[] => []));
  for (const fact of facts) {
    for (const [row, column] of placesOf(fact)) {
      held[Math.floor(row / band)]?.[Math.floor(column / band)]?.push(fact);
    }
  }
  return { starts, band, cells: held.map((row) => row.map(together)) };
}

import { resultOf } from "./facts";
import type { Heat } from "./messages";

export type Pace = "quick" | "steady" | "slow";

export const quickMs = 2000;
export const steadyMs = 4000;
/** The largest number that gets a row to itself. */
export const largestInDetail = 12;

export const paceOf = (ms: number): Pace => (ms <= quickMs ? "quick" : ms <= steadyMs ? "steady" : "slow");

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
  /** The mean time of each cell's facts, if it has any. */
  cells: (number | null)[][];
}

/** Lays out one operation's facts from 0 to `reach`, in bands where single numbers would not fit. */
export function gridOf(facts: Heat[], reach: number): Grid {
  const band = [1, 2, 5].find((size) => reach / size <= largestInDetail) ?? 10;
  const starts = Array.from({ length: Math.floor(reach / band) + 1 }, (_, index) => index * band);
  const times = starts.map(() => starts.map((): number[] => []));
  for (const fact of facts) {
    for (const [row, column] of placesOf(fact)) {
      times[Math.floor(row / band)]?.[Math.floor(column / band)]?.push(fact.ms);
    }
  }
  const mean = (all: number[]) => (all.length > 0 ? all.reduce((sum, ms) => sum + ms) / all.length : null);
  return { starts, band, cells: times.map((row) => row.map(mean)) };
}

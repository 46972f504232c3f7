import type { SeatView } from "./messages";
import { t } from "./words";

export interface Cell {
  text: string;
  state: "hidden" | "given" | "found" | "missed";
}

/** An accent or a joiner stays with its letter. */
const oneSign = /.[\p{M}\u200c\u200d]*/gu;

/** The words of a seat's pattern, each as its cells. */
export function wordsOf({ pattern, given, unfound, answer }: SeatView): Cell[][] {
  function stateOf(text: string, place: number): Cell["state"] {
    if (given.includes(place)) return "given";
    if (text.startsWith("_") && answer === null) return "hidden";
    return unfound.includes(place) ? "missed" : "found";
  }
  const words: Cell[][] = [[]];
  let place = 0;
  for (const text of pattern.match(oneSign) ?? []) {
    if (text === " ") words.push([]);
    else words.at(-1)?.push({ text, state: stateOf(text, place) });
    place += [...text].length;
  }
  return words;
}

/** "_E__ A_" for a screen reader: "blank, E, 2 blanks; next word: A, blank". */
export function spell(pattern: string): string {
  const spellWord = (word: string) =>
    (word.match(/_+|\P{M}\p{M}*/gu) ?? [])
      .map((run) => (run.startsWith("_") ? t().blanks(run.length) : run))
      .join(", ");
  return t().pattern(pattern.split(" ").map(spellWord).join(`; ${t().nextWord}: `));
}

import { t } from "./words";

/** The words of a pattern, each as its characters. An accent stays with its letter. */
export function wordsOf(pattern: string): string[][] {
  return pattern.split(" ").map((word) => word.match(/\P{M}\p{M}*/gu) ?? []);
}

/** The letter of the keyboard that a character hides under, if any. */
export function plainLetter(character: string): string | undefined {
  return /^([A-Z])\p{M}*$/iu.exec(character.normalize("NFD"))?.[1]?.toUpperCase();
}

/** "_E__ A_" for a screen reader: "blank, E, 2 blanks; next word: A, blank". */
export function spell(pattern: string): string {
  const spellWord = (word: string) =>
    (word.match(/_+|\P{M}\p{M}*/gu) ?? [])
      .map((run) => (run.startsWith("_") ? t().blanks(run.length) : run))
      .join(", ");
  return t().pattern(pattern.split(" ").map(spellWord).join(`; ${t().nextWord}: `));
}

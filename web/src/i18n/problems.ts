import { signal } from "@preact/signals";
import type { Problem } from "../connection/messages";
import { language } from "./language";
import { t } from "./words";

export type Details = Record<string, string>;
export type Wording = string | ((details: Details) => string);

/** Words for every one of `Codes`, and for any other code or reason. */
export type Wordings<Codes extends string> = Record<Codes, Wording> & Record<string, Wording>;

/** The words of the game on screen, which come before the common ones. */
export const gameWordings = signal<() => Wordings<never>>(() => ({}));

/** The groups' words, once their pages have been loaded. */
export const groupWordings = signal<() => Wordings<never>>(() => ({}));

/** What went wrong, in the reader's language, as exactly as the catalogues can say it. */
export function explain(problem: Problem, own: Wordings<never> = {}): string {
  const wordings: Wordings<never> = {
    ...t().problems,
    ...groupWordings.value(),
    ...gameWordings.value(),
    ...own,
  };
  // The server's English names a cause that the words for its code alone would lose.
  const exact = problem.reason && (wordings[problem.reason] ?? (language.value === "en" && problem.message));
  const wording = exact || wordings[problem.code] || problem.message;
  return typeof wording === "string" ? wording : wording(problem.details ?? {});
}

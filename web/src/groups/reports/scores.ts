import { language } from "../../i18n/language";
import type { Week } from "../routes/messages";

export interface Score {
  right: number;
  wrong: number;
}

export const answersIn = ({ right, wrong }: Score) => right + wrong;

export const shareRight = (score: Score) => score.right / answersIn(score);

export const sumOf = (scores: Score[]): Score =>
  scores.reduce((sum, { right, wrong }) => ({ right: sum.right + right, wrong: sum.wrong + wrong }), {
    right: 0,
    wrong: 0,
  });

export const formatShare = (share: number) => share.toLocaleString(language.value, { style: "percent" });

/** Rounding never makes 100% of a score with a miss in it, nor 0% of one with a right answer. */
export function percentRight(score: Score): string {
  const [least, most] = [score.right > 0 ? 0.01 : 0, score.wrong > 0 ? 0.99 : 1];
  return formatShare(Math.min(most, Math.max(least, shareRight(score))));
}

export const weekMs = 7 * 86_400_000;

/** The weeks that a chart spans, with or without answers. */
export interface Span {
  start: number;
  count: number;
}

/** Rounded, because a week in which the clocks change is an hour longer or shorter. */
export const placeOf = (week: Week, span: Pick<Span, "start">) =>
  Math.round((week.start - span.start) / weekMs);

/** From the first week with answers until `end`, so that a recent absence shows. */
export function spanOf(weeks: Week[], end: number): Span {
  const [first, last] = [weeks[0], weeks.at(-1)];
  if (!first || !last) return { start: end, count: 0 };
  const hourMs = 3_600_000;
  const weeksSince = Math.max(0, Math.floor((end - last.start - hourMs) / weekMs));
  return { start: first.start, count: placeOf(last, first) + weeksSince + 1 };
}

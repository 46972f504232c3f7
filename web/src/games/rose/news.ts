import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../ui/Announcer";
import { celebrate } from "../../ui/confetti";
import type { SeatView } from "./messages";
import { chime } from "./music";
import { spell } from "./pattern";
import { t } from "./words";

/** What changed between two views. One view may bring several letters. */
export interface News {
  hits: string[];
  misses: string[];
  /** A word has just been spelt wrongly. */
  misspelt: boolean;
  unlocked: boolean;
}

const hasLocks = (seat: SeatView) => seat.categories.some(({ locked }) => locked);

function newsBetween(before: SeatView, after: SeatView): News | null {
  const hits = after.hits.filter((letter) => !before.hits.includes(letter));
  const misses = after.misses.filter((letter) => !before.misses.includes(letter));
  const misspelt = after.tries.length > before.tries.length;
  const movedOn = (["phase", "category", "second_chance"] as const).some(
    (part) => before[part] !== after[part],
  );
  if (!movedOn && !misspelt && hits.length + misses.length === 0) return null;
  return { hits, misses, misspelt, unlocked: hasLocks(before) && !hasLocks(after) };
}

/** The "what's happening" line. */
export function headline(seat: SeatView, news: News | null): string {
  const { phase, given_up, answer, pattern } = seat;
  // Arabic is read with its letters joined, which the cells cannot show.
  if (phase === "won" && seat.right_to_left) return `${t().won} \u2068${answer}\u2069`;
  if (phase === "won" || phase === "lost") return t()[phase];
  if (phase !== "guessing") return given_up === null ? "" : t().gaveUp(given_up);
  const written = seat.tries.at(-1);
  if (written) return pattern.includes("_") ? t().spelling.wrong(written) : t().spelling.nearly(written);
  if (news?.misses.length) return t().miss(news.misses);
  return news?.hits.length ? t().hit(news.hits) : t().keepGoing;
}

function narrate(seat: SeatView, news: News): string {
  // A word's end is told by its dialog.
  if (seat.answer !== null) return "";
  if (seat.phase === "ready") {
    const dealt = seat.clue === null ? t().dealt : `${t().dealt} ${t().clue} ${seat.clue}.`;
    return `${headline(seat, news)} ${dealt} ${spell(seat.pattern)} ${t().petals(seat.petals)}`.trim();
  }
  if (news.misspelt) return `${headline(seat, news)} ${spell(seat.pattern)} ${t().petals(seat.petals)}`;
  const found = news.hits.length > 0 ? `${t().hit(news.hits)} ${spell(seat.pattern)}` : "";
  const missed = news.misses.length > 0 ? `${t().miss(news.misses)} ${t().petals(seat.petals)}` : "";
  return `${found} ${missed}`.trim();
}

function perform(seat: SeatView, news: News) {
  const story = narrate(seat, news);
  if (story) announce(story);
  if (seat.phase === "won") celebrate(["#f5476a", "#cf1843", "#ff9aa2", "#ffd98a"]);
  if (seat.phase === "won" || seat.phase === "lost") chime(seat.phase);
  if (seat.phase === "guessing") chime(news.misspelt || news.misses.length > 0 ? "miss" : "hit");
}

/** Gives the latest change to a seat, and sounds and announces each one. */
export function useNews(seat: SeatView): News | null {
  const last = useRef<{ seat: SeatView; news: News | null }>({ seat, news: null });
  const news = newsBetween(last.current.seat, seat) ?? last.current.news;
  last.current = { seat, news };
  useEffect(() => {
    if (news) perform(seat, news);
  }, [news]);
  return news;
}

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
  unlocked: boolean;
}

const hasLocks = (seat: SeatView) => seat.categories.some(({ locked }) => locked);

function newsBetween(before: SeatView, after: SeatView): News | null {
  const hits = after.hits.filter((letter) => !before.hits.includes(letter));
  const misses = after.misses.filter((letter) => !before.misses.includes(letter));
  const movedOn = before.phase !== after.phase || before.category !== after.category;
  if (!movedOn && hits.length + misses.length === 0) return null;
  return { hits, misses, unlocked: hasLocks(before) && !hasLocks(after) };
}

/** The "what's happening" line. */
export function headline({ phase, given_up }: SeatView, news: News | null): string {
  if (phase === "won" || phase === "lost") return t()[phase];
  if (phase !== "guessing") return given_up === null ? "" : t().gaveUp(given_up);
  if (news?.misses.length) return t().miss(news.misses);
  return news?.hits.length ? t().hit(news.hits) : t().keepGoing;
}

function narrate(seat: SeatView, news: News): string {
  // A word's end is told by its dialog.
  if (seat.answer !== null) return "";
  if (seat.phase === "ready") {
    return `${headline(seat, news)} ${t().dealt} ${spell(seat.pattern)} ${t().petals(seat.petals)}`.trim();
  }
  const found = news.hits.length > 0 ? `${t().hit(news.hits)} ${spell(seat.pattern)}` : "";
  const missed = news.misses.length > 0 ? `${t().miss(news.misses)} ${t().petals(seat.petals)}` : "";
  return `${found} ${missed}`.trim();
}

function perform(seat: SeatView, news: News) {
  const story = narrate(seat, news);
  if (story) announce(story);
  if (seat.phase === "won") celebrate(["#f5476a", "#cf1843", "#ff9aa2", "#ffd98a"]);
  if (seat.phase === "won" || seat.phase === "lost") chime(seat.phase);
  if (seat.phase === "guessing") chime(news.misses.length > 0 ? "miss" : "hit");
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

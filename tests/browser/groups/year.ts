import type { Page } from "@playwright/test";
import { work } from "../drills/playing";

const weekMs = 7 * 86_400_000;

/** The invented year ends in the week of this Wednesday. */
export const today = Date.parse("2026-07-15T12:00Z");
const firstMonday = Date.parse("2025-07-21T00:00Z");

const sum = (rows, field: string) => rows.reduce((total, row) => total + row[field], 0);

/** 52 weeks, less two holidays and a week of the member's own. */
function weeksOf(seat: number) {
  return Array.from({ length: 52 }, (_, week) => ({
    start: firstMonday + week * weekMs,
    right: 60 + 2 * week + ((week * 37 + seat * 11) % 45),
    wrong: 55 - week + ((week * 13 + seat * 7) % 19),
  })).filter((_, week) => ![22, 23, 36, 37, 40 + (seat % 10)].includes(week));
}

const spellings = ["necessary", "rhythm", "separate", "Wednesday", "the quick brown fox ".repeat(5).trim()];

const words = Array.from({ length: 400 }, (_, place) => ({
  word: spellings[place] ?? `word${place}`,
  right: place % 7,
  wrong: place < 350 ? Math.ceil(120 / (place + 1)) : 0,
  missed_by: place < 350 ? 1 : 0,
  wrong_answers:
    place < 5 ? ["neccessary", "necesary"].map((value) => ({ value, count: 2 - (place % 2) })) : undefined,
}));

function factOf(operation: string, row: number, column: number) {
  const [a, b] = operation === "divide" ? [row * column, row] : [row, column];
  const wrong = Math.max(0, ((row * column * 7 + row) % 23) - 12) * 12;
  const wrong_answers = [1, 2, 3, 4].map((off) => ({ value: work(a, operation, b) + off, count: wrong / 4 }));
  const ms = 900 + ((row * column * 97) % 3900);
  return {
    a,
    operation,
    b,
    right: 250,
    wrong,
    ms,
    missed_by: Math.sign(wrong),
    wrong_answers: wrong ? wrong_answers : [],
  };
}

const numbers = Array.from({ length: 12 }, (_, index) => index + 1);
const facts = [
  ...["add", "subtract", "multiply", "divide"].flatMap((operation) =>
    numbers.flatMap((row) => numbers.map((column) => factOf(operation, row, column))),
  ),
  factOf("multiply", 100, 100),
  factOf("divide", 100, 100),
]
  .filter(({ a, operation, b }) => work(a, operation, b) >= 0)
  .sort((one, other) => other.wrong - one.wrong);

function memberReport(name: string) {
  const weeks = weeksOf(0);
  const played = weeks.map(({ start, ...score }, week) => ({
    at: start,
    game: ["rose", "math", "anagrams"][week % 3],
    ...score,
  }));
  const unmarked = ["bingo", "mind"].map((game) => ({ at: today, game, right: 0, wrong: 0 }));
  return { name, sittings: [...played, ...unmarked], weeks, trend: "up", words, facts };
}

function groupReport(names: string[]) {
  const members = names.map((name, place) => {
    const weeks = place % 9 === 8 ? [] : weeksOf(place);
    const [right, wrong] = [sum(weeks, "right"), sum(weeks, "wrong")];
    const trend = weeks.length > 0 ? ["up", "steady", "down", null][place % 4] : null;
    const last_played = weeks.at(-1)?.start ?? null;
    return {
      seat: place + 1,
      name,
      removed: false,
      last_played,
      right,
      wrong,
      sittings: 5 * weeks.length,
      trend,
      weeks,
    };
  });
  const all = members.flatMap((member) => member.weeks);
  const weeks = [...new Set(all.map(({ start }) => start))].sort().map((start) => {
    const same = all.filter((week) => week.start === start);
    return { start, right: sum(same, "right"), wrong: sum(same, "wrong") };
  });
  return { members, weeks, words, facts: facts.filter(({ operation }) => operation === "divide") };
}

/** Answers the page's requests for reports with a full year, which no test has the time to play. */
export async function inventYear(page: Page, names: string[]) {
  await page.clock.setFixedTime(today);
  await page.route(/\/report(\/\d+)?(\?|$)/, (route) => {
    const seat = /report\/(\d+)/.exec(route.request().url())?.[1];
    return route.fulfill({ json: seat ? memberReport(names[Number(seat) - 1]) : groupReport(names) });
  });
}

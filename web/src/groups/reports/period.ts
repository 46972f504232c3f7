import { writeDay } from "../../i18n/language";
import { dateLocale } from "../dates";
import { dayAt, endOf } from "../host/calendar";
import { t } from "./words";

export const periodKinds = ["all", "week", "month", "term", "year", "dates"] as const;

/** What the host chose. The days count only for "dates", and either may be empty. */
export interface PeriodChoice {
  kind: (typeof periodKinds)[number];
  first: string;
  last: string;
}

/** `from` is the first moment in it, and `to` the first after it. */
export interface Period {
  zone: string;
  from?: number;
  to?: number;
}

const dayMs = 86_400_000;
const weeksIn = { week: 1, month: 4, term: 12, year: 52 };

const daysAfter = (day: string, count: number) => dayAt(Date.parse(day) + count * dayMs, "UTC");

const startOf = (day: string, zone: string) => endOf(daysAfter(day, -1), zone) + 1000;

// A date field reports the years 2, 20 and 202 while 2026 is being typed.
const isDay = (text: string) => /^2\d{3}-/.test(text);

export const isBackwards = ({ kind, first, last }: PeriodChoice) =>
  kind === "dates" && isDay(first) && isDay(last) && last < first;

/** A period of weeks starts on a Monday, so that the chart's first week is a whole one. */
export function periodOf({ kind, first, last }: PeriodChoice, zone: string): Period {
  if (kind === "all") return { zone };
  if (kind === "dates") {
    const from = isDay(first) ? startOf(first, zone) : undefined;
    return { zone, from, to: isDay(last) ? startOf(daysAfter(last, 1), zone) : undefined };
  }
  const today = dayAt(Date.now(), zone);
  const sinceMonday = (new Date(today).getUTCDay() + 6) % 7;
  return { zone, from: startOf(daysAfter(today, -sinceMonday - 7 * (weeksIn[kind] - 1)), zone) };
}

export function queryOf({ zone, from, to }: Period): string {
  const query = new URLSearchParams({ tz: zone });
  if (from !== undefined) query.set("from", String(from));
  if (to !== undefined) query.set("to", String(to));
  return `?${query}`;
}

/** The period's last moment so far. */
export const endOfPeriod = ({ to = Infinity }: Period) => Math.min(to - 1, Date.now());

const formats = new Map<string, Intl.DateTimeFormat>();

/** "3 Dec 2026". Making a format is slow, and a table has a date in every row. */
export function formatDay(time: number, timeZone: string, hasYear = true): string {
  const locale = dateLocale();
  const key = `${locale} ${timeZone} ${hasYear}`;
  const year = hasYear ? "numeric" : undefined;
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat(locale, { day: "numeric", month: "short", year, timeZone });
  formats.set(key, format);
  return writeDay(format, time);
}

export function describePeriod(period: Period): string {
  const { zone, from } = period;
  const last = formatDay(Math.max(from ?? 0, endOfPeriod(period)), zone);
  return from === undefined ? t().period.upTo(last) : t().period.between(formatDay(from, zone), last);
}

// A day is written as a date field writes it, "2026-12-25". Without a zone, the browser's is used.

const dayMs = 86_400_000;

/** What a clock in the zone reads at that time, as if it were UTC. */
function wallClock(time: number, timeZone?: string): number {
  const digits = { year: "numeric", month: "numeric", day: "numeric" } as const;
  const clock = { hour: "numeric", minute: "numeric", second: "numeric", hourCycle: "h23" } as const;
  const parts = new Intl.DateTimeFormat("en", { ...digits, ...clock, timeZone }).formatToParts(time);
  const part = (name: string) => Number(parts.find(({ type }) => type === name)?.value);
  return Date.UTC(part("year"), part("month") - 1, part("day"), part("hour"), part("minute"), part("second"));
}

const written = (utc: number) => new Date(utc).toISOString().slice(0, 10);

export const dayAt = (time: number, zone?: string) => written(wallClock(time, zone));

/** The first Friday after that day. */
export function fridayAfter(day: string): string {
  const start = Date.parse(day);
  const friday = 5;
  return written(start + (((friday + 6 - new Date(start).getUTCDay()) % 7) + 1) * dayMs);
}

/** The day's last second. */
export function endOf(day: string, zone?: string): number {
  const wanted = Date.parse(day) + dayMs - 1000;
  const closer = (guess: number) => guess + wanted - wallClock(guess, zone);
  // Twice, since the clocks may change between the first guess and the answer.
  return closer(closer(wanted));
}

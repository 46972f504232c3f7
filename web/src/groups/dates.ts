import { language, writeDay } from "../i18n/language";

/** The pages' English is British, so the day comes before the month. */
export const dateLocale = () => (language.value === "en" ? "en-GB" : language.value);

/** An old browser does not know every zone's name, and then uses its own. */
export function knownZone(timeZone?: string | null): string | undefined {
  try {
    return timeZone ? new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone : undefined;
  } catch {
    return undefined;
  }
}

/** The day is the one that the host meant, wherever this device thinks it is. */
export function dayOf(time: number, zone?: string | null): string {
  const parts = { weekday: "long", day: "numeric", month: "long" } as const;
  return writeDay(new Intl.DateTimeFormat(dateLocale(), { ...parts, timeZone: knownZone(zone) }), time);
}

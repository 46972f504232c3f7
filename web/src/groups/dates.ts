import { language } from "../i18n/language";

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
  const locale = language.value === "en" ? "en-GB" : language.value;
  const parts = { weekday: "long", day: "numeric", month: "long" } as const;
  return new Date(time).toLocaleDateString(locale, { ...parts, timeZone: knownZone(zone) });
}

import { language } from "./current";

export type { Language } from "./choice";
export { language };

export const formatNumber = (value: number) => value.toLocaleString(language.value);

/** "Ana, Ben and Chloé" */
export const formatList = (items: string[]) =>
  new Intl.ListFormat(language.value === "en" ? "en-GB" : language.value).format(items);

const pluralRules = { en: new Intl.PluralRules("en"), fr: new Intl.PluralRules("fr") };

/** `plural(3, "# petal", "# petals")`. French counts 0 as singular; English does not. */
export function plural(count: number, one: string, other: string): string {
  return (pluralRules[language.value].select(count) === "one" ? one : other).replace(
    "#",
    formatNumber(count),
  );
}

/** French says "1er janvier", which no browser's format does. */
export function writeDay(format: Intl.DateTimeFormat, time: number): string {
  const first = language.value === "fr" ? "1er" : "1";
  const parts = format.formatToParts(time);
  return parts.map(({ type, value }) => (type === "day" && value === "1" ? first : value)).join("");
}

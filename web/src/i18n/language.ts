import { computed } from "@preact/signals";
import { remembered } from "../connection/storage";

const languages = ["en", "fr"] as const;
export type Language = (typeof languages)[number];

export const chosenLanguage = remembered<Language | null>("language", null);

/** The one chosen here, or else the first of the browser's that Parlour speaks. */
export const language = computed<Language>(() => {
  const wanted = [chosenLanguage.value, ...navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase())];
  return wanted.find((tag): tag is Language => languages.includes(tag as Language)) ?? "en";
});

/** Gives `t`, where `t().title` follows the language. The French must have all that the English has. */
export function catalogue<Words>(en: Words, fr: NoInfer<Words>): () => Words {
  return () => (language.value === "fr" ? fr : en);
}

export const formatNumber = (value: number) => value.toLocaleString(language.value);

/** "Ana, Ben and Chloé" */
export const formatList = (items: string[]) =>
  new Intl.ListFormat(language.value === "en" ? "en-GB" : language.value).format(items);

const pluralRules = catalogue(new Intl.PluralRules("en"), new Intl.PluralRules("fr"));

/** `plural(3, "# petal", "# petals")`. French counts 0 as singular; English does not. */
export function plural(count: number, one: string, other: string): string {
  return (pluralRules().select(count) === "one" ? one : other).replace("#", formatNumber(count));
}

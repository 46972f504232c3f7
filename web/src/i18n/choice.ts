import { load, save } from "../connection/storage";

export const languages = ["en", "fr"] as const;
export type Language = (typeof languages)[number];

/** The one chosen here, or else the first of the browser's that Parlour speaks. */
export function preferredLanguage(): Language {
  const wanted = [load("language", ""), ...navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase())];
  return wanted.find((tag): tag is Language => languages.includes(tag as Language)) ?? "en";
}

export const rememberLanguage = (chosen: Language) => save("language", chosen);

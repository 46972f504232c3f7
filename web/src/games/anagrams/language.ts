import type { SharedView } from "./messages";

/** The `lang` of the words, so that a French voice does not mangle English ones. Without one, they follow the page. */
export const wordsLanguage = ({ language }: SharedView) => language ?? undefined;

/** In Turkish, the small letter of I is ı. */
export const inSmallLetters = (text: string, lang = "en") => text.toLocaleLowerCase(lang.split("-")[0]);

/** Blanks have no direction of their own, so they take that of their word. */
export const directionOf = (word: string) => (/[\u0590-\u08ff]/.test(word) ? "rtl" : "ltr");

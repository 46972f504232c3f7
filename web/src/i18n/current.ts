// In a file of words, the build replaces this module with that file's own language.
import { signal } from "@preact/signals";
import { preferredLanguage } from "./choice";

/** The language on screen. Change it with `switchLanguage`, which fetches the words first. */
export const language = signal(preferredLanguage());

// The build writes each language's words into files of their own, and names them in each page's head.
import type { Language } from "./choice";

/** The words of one or more catalogues, by each one's folder. */
export type WordFile = Record<string, unknown>;

/** The file that every page needs. */
export const firstFile = "first";

/** The file of a catalogue that is not in the first. */
export const fileOf = (folder: string) => folder.replaceAll("/", "-");

const listed = (name: string) => document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;

let failures = 0;

export async function importWords(file: string, language: Language): Promise<WordFile> {
  // A browser remembers that an address failed, so the next try has a new one. It does not send the fragment.
  const address = `${listed("words")}-${file}-${language}.js${failures ? `#${failures}` : ""}`;
  try {
    return (await import(new URL(address, document.baseURI).href)).default;
  } catch (error) {
    failures += 1;
    throw error;
  }
}

/** Starts fetching the words of a game, or of the groups, before their script has come to ask for them. */
export function preloadWords(id: string, language: Language) {
  for (const file of listed(`words-${id}`)?.split(" ") ?? []) importWords(file, language).catch(() => {});
}

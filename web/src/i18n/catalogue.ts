import { type Language, rememberLanguage } from "./choice";
import { language } from "./current";
import { fileOf, firstFile, importWords, type WordFile } from "./word-files";

const retryMs = 1500;

/** The catalogues of the scripts that have been loaded. */
const folders: string[] = [];
const words: Record<Language, WordFile> = { en: {}, fr: {} };

/** Gives `t`, where `t().title` follows the language. The words are in the folder's `en.ts` and `fr.ts`. */
export function catalogue<Words>(folder: string): () => Words {
  folders.push(folder);
  return () => words[language.value][folder] as Words;
}

const missingIn = (tag: Language) => folders.filter((folder) => !(folder in words[tag]));

async function fetchMissing(tag: Language) {
  const add = async (file: string) => Object.assign(words[tag], await importWords(file, tag));
  // Only the first file can say which catalogues it holds.
  if (Object.keys(words[tag]).length === 0) await add(firstFile);
  await Promise.all(missingIn(tag).map((folder) => add(fileOf(folder))));
}

/** Gives what a script exports, once the words of its catalogues have come too. */
export async function withWords<Loaded>(loading: Promise<Loaded>): Promise<Loaded> {
  const loaded = await loading;
  while (missingIn(language.peek()).length > 0) await fetchMissing(language.peek());
  return loaded;
}

/** Without these not even a failure can be shown, so it keeps trying. */
export async function firstWords(): Promise<void> {
  try {
    await fetchMissing(language.peek());
  } catch {
    await new Promise((later) => setTimeout(later, retryMs));
    await firstWords();
  }
}

/** If the words cannot be fetched, it throws and the screen stays as it is. */
export async function switchLanguage(tag: Language) {
  // The choice is kept first, in case the page is left before the words have come.
  rememberLanguage(tag);
  // A script may bring another catalogue meanwhile.
  while (missingIn(tag).length > 0) await fetchMissing(tag);
  language.value = tag;
}

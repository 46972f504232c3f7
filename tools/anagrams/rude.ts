import { createRequire } from "node:module";
import { cuss } from "cuss";
import { harmless, unfit } from "./labels";
import { scowlWords } from "./scowl";

const require = createRequire(import.meta.url);
const naughtyWords: string[] = require("naughty-words/en.json");
const badWords: string[] = require("badwords-list").array;

/** Every regular plural and verb form that the word might have, real or not. */
function inflections(word: string): string[] {
  const stems = [word, word + word.slice(-1), word.replace(/e$/, ""), word.replace(/y$/, "i")];
  return [`${word}s`, ...stems.flatMap((stem) => [`${stem}es`, `${stem}ed`, `${stem}ing`])];
}

/** The words that must never be shown, asked for or accepted, nor their anagrams shown. */
export function rudeWords(): Set<string> {
  const dictionary = scowlWords(80);
  // Rating 0 means "unlikely to be a profanity"; the list's misspellings ("bule") would cost us "blue".
  const cussWords = Object.keys(cuss).filter((word) => cuss[word] !== 0 && dictionary.has(word));
  const listed = [...naughtyWords, ...badWords, ...cussWords]
    .map((word) => word.toLowerCase())
    .filter((word) => !harmless.has(word));
  const stems = [...listed, ...unfit];
  const inflected = stems.flatMap(inflections).filter((word) => dictionary.has(word));
  return new Set([...stems, ...inflected].filter((word) => !harmless.has(word)));
}

/** FNV-1a, as in src/games/anagrams/content.cpp. */
const hash = (word: string) =>
  Buffer.from(word).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193) >>> 0, 0x811c9dc5);

/** What scrambled tiles must not spell, in many languages. Hashes keep the words out of the program. */
export function rudeHashes(): number[] {
  const byLanguage: Record<string, string[]> = require("naughty-words");
  const words = [...rudeWords(), ...Object.values(byLanguage).flat()].map((word) => word.toLowerCase());
  // A longer word is too unlikely to come up by chance.
  return [...new Set(words.filter((word) => /^\p{L}{3,7}$/u.test(word)).map(hash))].sort((a, b) => a - b);
}

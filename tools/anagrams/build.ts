// Writes Anagram Hunt's word files from SCOWL and SUBTLEXus. content/anagrams/README.md gives the rules.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { farFetched, grownUp, notWords } from "./labels";
import { rudeHashes, rudeWords } from "./rude";
import { scowlWords } from "./scowl";
import { spokenWords } from "./subtlex";

const american = /^(english|american)$/;
const familiar = scowlWords(35, american);
const common = scowlWords(50, american);
const spoken = spokenWords(50);

const lettersOf = (word: string) => [...word].sort().join("");
const isAsked = (word: string) => common.has(word) && !farFetched.has(word);
const isEveryday = (word: string) => familiar.has(word) && spoken.has(word) && !grownUp.has(word);

/** Words that are anagrams of each other, shortest first. One rude word rules out its whole family. */
function families(): string[][] {
  const rudeLetters = new Set([...rudeWords()].map(lettersOf));
  const words = [...scowlWords(70)].filter((word) => !notWords.has(word)).sort();
  const byLetters = new Map<string, string[]>();
  for (const word of words.sort((a, b) => a.length - b.length)) {
    const letters = lettersOf(word);
    if (!rudeLetters.has(letters)) byLetters.set(letters, [...(byLetters.get(letters) ?? []), word]);
  }
  return [...byLetters.values()];
}

/** A child should stand a chance, so two words must be familiar ones; short groups are too few to pick among. */
function isPlayable(family: string[]): boolean {
  const asked = family.filter(isAsked);
  return asked.filter((word) => word.length === 3 || familiar.has(word)).length >= 2;
}

function write(path: string, rows: unknown[]): void {
  writeFileSync(path, `[\n${rows.map((row) => `  ${JSON.stringify(row)}`).join(",\n")}\n]\n`);
}

const folder = process.argv[2] ?? "content/anagrams";
const playable = families().filter(isPlayable);
const groups = playable.map((family) => family.filter(isAsked));
const bonus = playable.flat().filter((word) => !isAsked(word));
const everyday = groups.map((group) => group.filter(isEveryday)).filter((group) => group.length >= 2);
write(join(folder, "everyday.json"), everyday);
write(join(folder, "groups.json"), groups);
write(join(folder, "bonus.json"), bonus);
writeFileSync(join(folder, "rude.json"), `${JSON.stringify(rudeHashes())}\n`);
console.log(
  `${groups.length} groups (${everyday.length} everyday) and ${bonus.length} bonus words are in ${folder}`,
);

// Writes Enchanted Rose's alphabets from CLDR. content/rose/README.md gives the rules.

import { writeFileSync } from "node:fs";
import { exemplars, locales, sortedApart } from "./cldr";

const mostKeys = 64;

/** The languages that a list may be taken for. Of two that have all its letters, the first wins. */
const likeliest = `en de fr es it pt nl pl tr sv da fi cs sk ro hu hr sl lt lv et is cy mt vi az
  ru uk bg be sr mk kk el ar fa ur he hy ka hi bn pa gu ta te kn ml si th lo km my`.split(/\s+/);

/** German schools teach these as letters, though dictionaries sort them with a, o and u. */
const alsoKeys: Record<string, string> = { de: "äöü" };
/** The rules play these as other letters: French ligatures, and the forms that end a word. */
const neverKeys = (locale: string) => `ςךםןףץ${locale === "fr" ? "æœ" : ""}`;
/** CLDR keeps Bokmål's letters under Norwegian. */
const sources: Record<string, string> = { nb: "no", nn: "no" };

const isLetter = (sign: string) => /^\p{L}$/u.test(sign) && sign !== "ʼ" && sign === sign.toLowerCase();
const isAccented = (letter: string) => letter.normalize("NFD") !== letter;

/** In the language's order. Hungarian's y, which is only in pairs such as gy, goes where its index has it. */
function lettersOf(locale: string, index: string[]): string[] {
  const written = exemplars(locale);
  const letters = written.filter(isLetter);
  for (const [place, letter] of index.entries()) {
    if (!isLetter(letter) || letters.includes(letter)) continue;
    if (!written.some((pair) => pair.includes(letter))) continue;
    const earlier = index.slice(0, place).map((each) => letters.indexOf(each));
    letters.splice(Math.max(-1, ...earlier) + 1, 0, letter);
  }
  return [...new Set(letters)];
}

function alphabetOf(locale: string) {
  const source = sources[locale] ?? locale;
  const index = exemplars(source, "index").map((heading) => heading.toLowerCase());
  const letters = lettersOf(source, index);
  const standsAlone = new Set([...index, ...sortedApart(source), ...(alsoKeys[locale] ?? "")]);
  const keys = letters.filter(
    (letter) => !neverKeys(locale).includes(letter) && (!isAccented(letter) || standsAlone.has(letter)),
  );
  if (keys.length === 0 && letters.length === 0) return [];
  const fits = keys.length > 0 && keys.length <= mostKeys;
  return {
    language: locale.replace("_", "-"),
    keys: fits ? keys.join("") : "",
    other_letters: fits ? letters.filter((letter) => !keys.includes(letter)).join("") : "",
    is_likely: likeliest.includes(locale),
  };
}

const [folder = "content/rose", pageFolder = "web/src/games/rose/setup"] = process.argv.slice(2);
const alphabets = [...new Set([...likeliest, ...locales()])].flatMap(alphabetOf);
const rows = alphabets.map((alphabet) => `  ${JSON.stringify(alphabet)}`);
writeFileSync(`${folder}/alphabets.json`, `[\n${rows.join(",\n")}\n]\n`);

// The page offers the languages that have a code of two letters; the API takes the others too.
const offered = alphabets.map(({ language }) => language).filter((tag) => /^..(-|$)/.test(tag));
const lines =
  offered
    .sort()
    .join(" ")
    .match(/\S.{0,100}(?= |$)/g) ?? [];
writeFileSync(
  `${pageFolder}/languages.ts`,
  `// Made from CLDR by scripts/alphabets. Do not edit.\n\nexport const languages = \`${lines.join("\n")}\`.split(/\\s/);\n`,
);

// Reads the little that Parlour needs from Debian's copy of Unicode CLDR.

import { existsSync, readdirSync, readFileSync } from "node:fs";

const root = "/usr/share/unicode/cldr/common";

function read(folder: string, locale: string): string {
  const path = `${root}/${folder}/${locale}.xml`;
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

const withoutEscapes = (text: string) =>
  text.replace(/\\u([0-9A-F]{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

function range(first: string, last: string): string[] {
  const [from = 0, to = 0] = [first, last].map((end) => end.codePointAt(0));
  return Array.from({ length: to - from + 1 }, (_, step) => String.fromCodePoint(from + step));
}

/** Each language, and each of its scripts: `sr` and `sr_Latn`. */
export function locales(): string[] {
  return readdirSync(`${root}/main`)
    .flatMap((file) => /^([a-z]{2,3}(?:_[A-Z][a-z]{3})?)\.xml$/.exec(file)?.[1] ?? [])
    .sort();
}

/** The characters that a language is written with, or with `index` those that head a dictionary's sections. */
export function exemplars(locale: string, type?: "index"): string[] {
  const tag = `exemplarCharacters${type ? ` type="${type}"` : ""}`;
  const set = new RegExp(`<${tag}(?: draft="\\w+")?>\\[(.*)\\]<`).exec(read("main", locale))?.[1] ?? "";
  return [...withoutEscapes(set).matchAll(/\{(.+?)\}|(\S)-(\S)|\S/gu)].flatMap(
    ([one, several, first, last]) => (first && last ? range(first, last) : (several ?? one)),
  );
}

/** The letters that a language sorts as letters of their own, as Polish does with `&A<ą`. */
export function sortedApart(locale: string): string[] {
  const rules = /<collation\s+type=['"]standard['"].*?<\/collation/s.exec(read("collation", locale))?.[0];
  const tailoring = /CDATA\[(.*?)\]\]>/s.exec(rules ?? "")?.[1] ?? "";
  const steps = withoutEscapes(tailoring).matchAll(/(?<!<)<\s*([\p{L}\p{M}]+)/gu);
  return [...steps].map(([, letter = ""]) => letter.normalize());
}

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { wordFile } from "../../../web/bundle-words";
import type { Language } from "../../../web/src/i18n/choice";

const root = fileURLToPath(new URL("../../..", import.meta.url));

function filesIn(folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
}

const textOf = (file: string) => readFileSync(join(root, file), "utf8");

async function wordsIn(folders: string[], language: Language) {
  const script = Buffer.from(await wordFile(folders, language)).toString("base64");
  return (await import(`data:text/javascript;base64,${script}`)).default;
}

/** Every catalogue under web/src, as `{ file, en, fr }`. */
async function loadCatalogues() {
  const files = filesIn("web/src").filter((file) => textOf(file).includes("export const t = catalogue<"));
  const folders = files.map((file) => dirname(file).replace("web/src/", ""));
  const [en, fr] = [await wordsIn(folders, "en"), await wordsIn(folders, "fr")];
  return folders.map((folder, place) => ({ file: files[place], en: en[folder], fr: fr[folder] }));
}

/** Each string or function of a catalogue, with its path. */
function entriesOf(words, path = ""): [string, unknown][] {
  if (typeof words !== "object") return [[path, words]];
  return Object.entries(words).flatMap(([name, part]) => entriesOf(part, `${path}.${name}`));
}

test("every catalogue has all its words in both languages", async () => {
  const catalogues = await loadCatalogues();
  for (const page of filesIn("web/src/games").filter((file) => file.endsWith("/page.tsx"))) {
    expect(catalogues.map(({ file }) => file)).toContain(page.replace("page.tsx", "words.ts"));
  }
  for (const { file, en, fr } of catalogues) {
    const [english, french] = [new Map(entriesOf(en)), new Map(entriesOf(fr))];
    expect([...french.keys()].sort(), file).toEqual([...english.keys()].sort());
    for (const [path, words] of french) {
      expect.soft(Boolean(words), `${file}${path} is empty in one language`).toBe(Boolean(english.get(path)));
      const isSentence = typeof words === "string" && words.split(" ").length > 2;
      if (isSentence) expect.soft(words, `${file}${path} is not translated`).not.toBe(english.get(path));
      if (typeof words === "string")
        expect.soft(words, `${file}${path} could break before its punctuation`).not.toMatch(/ [?!:;»]|« /);
    }
  }
});

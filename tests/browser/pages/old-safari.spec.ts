import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const tooNew = /\dcq(?:[whib]|min|max)\b|@container|container-type|:has\(|\bcontain:|\d[dsl]v[wh]\b/g;

for (const folder of ["games/bingo/styles", "games/rose/styles", "lists"]) {
  test(`the style sheets in ${folder} need nothing that Safari 15.0 lacks`, () => {
    const address = new URL(`../../../web/src/${folder}/`, import.meta.url);
    const sheets = readdirSync(address).filter((name) => name.endsWith(".css"));
    expect(sheets).not.toEqual([]);
    for (const name of sheets) {
      expect(readFileSync(new URL(name, address), "utf8").match(tooNew), name).toBeNull();
    }
  });
}

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "../support";

// What the oldest browsers in web/build.ts lack, and neither esbuild nor tsc can supply or refuse.
const newCss =
  /\dcq(?:[whib]|min|max)\b|\dr?lh\b|@container|:has\(|color-mix\(|light-dark\(|subgrid|overflow[-xy]*: clip/;
const newScript =
  /\(\?<[=!]|:has\(|\dcq[whib]\b|AbortSignal\.(?:any|timeout)|OffscreenCanvas|requestIdleCallback|requestSubmit|checkVisibility|\binert\b/;

const sources = fileURLToPath(new URL("../../../web/src", import.meta.url));

const filesIn = (folder: string): string[] =>
  readdirSync(join(sources, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name),
  );

const withoutComments = (source: string) => source.replace(/\/\*.*?\*\/|^\s*\/\/.*?$/gms, "");

/** The selectors and declarations that are too new, unless `@supports` or the declaration before stands in. */
function unguardedCss(css: string): string[] {
  const found: string[] = [];
  const blocks: string[] = [];
  let before = "";
  for (const [, untrimmed, end] of withoutComments(css).matchAll(/([^{};]*)([{};])/g)) {
    const text = untrimmed.trim();
    if (end === "{") blocks.push(text);
    if (end === "}") blocks.pop();
    const property = end === ";" ? text.split(":")[0] : "";
    // A value with a variable is not judged until it is used, which is too late to fall back.
    const hasFallback =
      property !== "" && property === before && !text.includes("var(") && !text.startsWith("--");
    const isGuarded = blocks.some((block) => block.startsWith("@supports"));
    if (newCss.test(text) && !hasFallback && !isGuarded) found.push(text);
    before = property;
  }
  return found;
}

const unguardedScript = (script: string) =>
  withoutComments(script)
    .split("\n")
    .filter((line) => newScript.test(line));

test("the check for old browsers tells a fallback from none", () => {
  expect(unguardedCss("a:has(b) { width: 2cqi; }")).toEqual(["a:has(b)", "width: 2cqi"]);
  expect(unguardedCss("a { width: 2vw; width: 2cqi; }")).toEqual([]);
  expect(unguardedCss("a { width: 2vw; width: calc(2cqi * var(--n)); }")).toHaveLength(1);
  expect(unguardedCss("@supports (top: 1cqi) { a { top: 1cqi; } } b { top: 2cqi; }")).toEqual(["top: 2cqi"]);
  expect(unguardedScript("form.requestSubmit();\n// Not requestSubmit")).toEqual(["form.requestSubmit();"]);
});

test("the pages use nothing that Safari 15.4 lacks without a fallback", () => {
  const faults = filesIn(".").flatMap((file) => {
    const check = file.endsWith(".css") ? unguardedCss : /\.tsx?$/.test(file) ? unguardedScript : null;
    return check?.(readFileSync(join(sources, file), "utf8")).map((text) => `${file}: ${text.trim()}`) ?? [];
  });
  expect(faults).toEqual([]);
});

// Preact sets a property where the element has one, and as a property any text means "on".
test("no page gives text to a switch that Safari reads as true or false", () => {
  const asText = /\bautocorrect[=:]|\b(spellcheck|translate|draggable)="/;
  const pages = filesIn(".").filter((file) => file.endsWith(".tsx"));
  expect(pages).not.toEqual([]);
  expect(pages.filter((file) => asText.test(readFileSync(join(sources, file), "utf8")))).toEqual([]);
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, expectOnOneScreen, test } from "../support";

const pages = fileURLToPath(new URL("../../../web/src", import.meta.url));

/** The lines that match, in the files of these folders whose names end so. */
function linesWith(pattern: RegExp, ending: string, folders: string[]) {
  const files = folders
    .flatMap((folder) =>
      readdirSync(join(pages, folder), { recursive: true }).map((name) => join(folder, name)),
    )
    .filter((file) => file.endsWith(ending));
  expect(files).not.toEqual([]);
  return files.flatMap((file) =>
    readFileSync(join(pages, file), "utf8")
      .split("\n")
      .flatMap((line) => (pattern.test(line) ? `${file}: ${line.trim()}` : [])),
  );
}

// Preact sets a property where the element has one, and as a property any text means "on".
test("no page gives text to a switch that Safari reads as true or false", () => {
  expect(linesWith(/\bautocorrect[=:]|\b(spellcheck|translate|draggable)="/, ".tsx", ["."])).toEqual([]);
});

test("the drills' styles need nothing that Safari 15.0 lacks", () => {
  const tooNew = /:has\(|@container|@layer|color-mix|subgrid|\d(cq|[dsl]v)(w|h|i|b|min|max)\b/;
  expect(linesWith(tooNew, ".css", ["rounds", "games/math", "games/anagrams"])).toEqual([
    "rounds/styles/look.css: @supports (width: 1cqi) {",
    "rounds/styles/look.css: --drill-cqi: 1cqi;",
    "games/math/styles/board.css: @supports not (width: 1cqi) {",
  ]);
});

const longest = { math: { operation: "divide", max: 100, table: 100 }, anagrams: { length: 8 } };

for (const [game, setting] of Object.entries(longest)) {
  test(`${game} fits one screen without container units`, async ({ server, phone }) => {
    const player = await server.createRoom({ game, solo: true });
    await player.send({ type: "start", ...setting, seconds: 600 });
    const page = await phone(null);
    await page.route(/\.css$/, async (route) => {
      const { pathname } = new URL(route.request().url());
      const response = await route.fetch({ url: `http://127.0.0.1:${server.port}${pathname}` });
      await route.fulfill({ response, body: (await response.text()).replaceAll("1cqi", "1unknown") });
    });
    await page.goto(player.hostLink);
    await page.locator(".drill-dashboard").waitFor();
    const unit = () => getComputedStyle(document.documentElement).getPropertyValue("--drill-cqi");
    expect(await page.evaluate(unit)).toContain("vw");
    await expectOnOneScreen(page);
  });
}

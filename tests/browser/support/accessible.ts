import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

async function violations() {
  // Half-faded text would be measured for contrast as it is.
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
  const { violations } = await window.axe.run({
    runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    resultTypes: ["violations"],
    preload: false,
  });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

/** The page and any open dialog that scroll sideways, each with how far. */
function sidewaysScrolls() {
  return [document.documentElement, ...document.querySelectorAll("dialog[open]")]
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => `${box.tagName} by ${box.scrollWidth - box.clientWidth} px`);
}

function setTextSize(size: string) {
  document.documentElement.style.fontSize = size;
}

/** By script, because an open dialog would stop a real click. */
async function switchLanguage() {
  const button = document.querySelector<HTMLElement>(".bar > button[lang]");
  const other = button.lang;
  button.click();
  do await new Promise((later) => setTimeout(later));
  while (document.documentElement.lang !== other);
  return other;
}

/** The page is left in the language that it had. */
async function inBothLanguages(page: Page, check: (language: string) => Promise<void>) {
  await check(await page.evaluate(switchLanguage));
  await check(await page.evaluate(switchLanguage));
}

const expectNoSidewaysScroll = (page: Page, when: string) =>
  expect.poll(() => page.evaluate(sidewaysScrolls), `sideways scroll ${when}`).toEqual([]);

/** axe at WCAG 2.2 AA, in both languages. */
export async function expectNoViolations(page: Page) {
  // Loading axe costs more than running it, so a page keeps its copy.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource);
  await inBothLanguages(page, async (language) => {
    expect(await page.evaluate(violations), `axe in ${language}`).toEqual([]);
  });
}

/** The same, and no sideways scroll with text at 200% or at 320 px. */
export async function expectAccessible(page: Page) {
  await expectNoViolations(page);

  await page.evaluate(setTextSize, "200%");
  await inBothLanguages(page, (language) => expectNoSidewaysScroll(page, `at 200% in ${language}`));
  await page.evaluate(setTextSize, "");

  const size = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 568 });
  await inBothLanguages(page, (language) => expectNoSidewaysScroll(page, `at 320 px in ${language}`));
  if (size) await page.setViewportSize(size);
}

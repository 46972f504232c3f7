import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page, type ViewportSize } from "@playwright/test";
import { layoutFaults } from "./layout";

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const smallPhone = { width: 320, height: 568 };
const smallPhoneOnItsSide = { width: 568, height: 320 };

/** Half-faded or half-grown text would be measured as it is. */
function finishAnimations() {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

// Contrast takes most of axe's time. It depends on the theme and not the language, and the rest the other way.
const contrast = { runOnly: ["color-contrast", "link-in-text-block"] };
const allButContrast = {
  runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
  rules: {
    "label-content-name-mismatch": { enabled: true },
    ...Object.fromEntries(contrast.runOnly.map((rule) => [rule, { enabled: false }])),
  },
};

async function violations(checks: object) {
  const { violations } = await window.axe.run({
    ...checks,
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
  const limit = Date.now() + 20_000;
  button.click();
  do {
    if (Date.now() > limit) throw new Error(`The words in ${other} never came. See fetchBothLanguages.`);
    await new Promise((later) => setTimeout(later));
  } while (document.documentElement.lang !== other);
  return other;
}

/** The page is left in the language that it had. */
async function inBothLanguages(page: Page, check: (language: string) => Promise<void>) {
  await check(await page.evaluate(switchLanguage));
  await check(await page.evaluate(switchLanguage));
}

/** For a test that cuts the network and then checks a screen in both languages. */
export const fetchBothLanguages = (page: Page) => inBothLanguages(page, async () => {});

const expectNoSidewaysScroll = (page: Page, when: string) =>
  expect.poll(() => page.evaluate(sidewaysScrolls), `sideways scroll ${when}`).toEqual([]);

/** Text may be fitted a frame after the screen has changed, hence the polling. */
function expectSoundLayout(page: Page, language: string, withoutScrolling = false) {
  const { width, height } = page.viewportSize();
  const faults = async () => {
    await page.evaluate(finishAnimations);
    return page.evaluate(layoutFaults, withoutScrolling);
  };
  return expect.poll(faults, `layout at ${width} × ${height} in ${language}`).toEqual([]);
}

async function atSize(page: Page, size: ViewportSize, check: (language: string) => Promise<void>) {
  const before = page.viewportSize();
  await page.setViewportSize(size);
  await inBothLanguages(page, check);
  await page.setViewportSize(before);
}

export async function expectContrast(page: Page) {
  // Loading axe costs more than running it, so a page keeps its copy.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource);
  await page.evaluate(finishAnimations);
  expect(await page.evaluate(violations, contrast), "contrast").toEqual([]);
}

/** In both languages: axe at WCAG 2.2 AA, and no clipped text, broken word or control out of reach. */
export async function expectNoViolations(page: Page) {
  await expectContrast(page);
  await inBothLanguages(page, async (language) => {
    await expectSoundLayout(page, language);
    expect(await page.evaluate(violations, allButContrast), `axe in ${language}`).toEqual([]);
  });
}

/** The same, with the layout checked at 320 px too, and no sideways scroll there or with text at 200%. */
export async function expectAccessible(page: Page) {
  await expectNoViolations(page);

  await page.evaluate(setTextSize, "200%");
  await inBothLanguages(page, (language) => expectNoSidewaysScroll(page, `at 200% in ${language}`));
  await page.evaluate(setTextSize, "");

  await atSize(page, smallPhone, async (language) => {
    await expectNoSidewaysScroll(page, `at 320 px in ${language}`);
    await expectSoundLayout(page, language);
  });
}

/** For a screen that is played against the clock: the layout is sound, and no control needs scrolling to. */
export async function expectOnOneScreen(page: Page, sizes = [smallPhone, smallPhoneOnItsSide]) {
  for (const size of sizes) await atSize(page, size, (language) => expectSoundLayout(page, language, true));
}

import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const wcag22aa = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Half-faded text would be measured for contrast as it is. */
function finishAnimations() {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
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

export async function expectAccessible(page: Page) {
  await page.evaluate(finishAnimations);
  // Legacy mode runs in the page itself, where the default opens a second page for every check.
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"], preload: false });
  const { violations } = await axe.withTags(wcag22aa).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found, "axe at WCAG 2.2 AA").toEqual([]);

  await page.evaluate(setTextSize, "200%");
  await expect.poll(() => page.evaluate(sidewaysScrolls), "sideways scroll with text at 200%").toEqual([]);
  await page.evaluate(setTextSize, "");

  const size = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 568 });
  await expect.poll(() => page.evaluate(sidewaysScrolls), "sideways scroll at 320 px").toEqual([]);
  if (size) await page.setViewportSize(size);
}

/** The same in both languages. The page is left in the one that it had. */
export async function expectAccessibleInBothLanguages(page: Page) {
  for (const _ of ["this language", "the other"]) {
    await expectAccessible(page);
    const button = page.locator(".bar > button[lang]");
    const other = (await button.getAttribute("lang")) ?? "";
    // An open dialog would stop a real click.
    await button.dispatchEvent("click");
    await expect(page.locator("html")).toHaveAttribute("lang", other);
  }
}

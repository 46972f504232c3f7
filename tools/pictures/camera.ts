import { writeFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";

const widest = 960;
const margin = 10;

/** Saves docs/pictures/NAME.webp: a rectangle round these parts, or else the whole screen. */
export async function snap(name: string, page: Page, ...parts: Locator[]) {
  for (const part of parts) await part.waitFor();
  await page.mouse.move(0, 0);
  await page.evaluate(async () => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    scrollTo(0, 0);
    await Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
  });
  // Backgrounds are fetched only when they are first drawn.
  await page.waitForTimeout(1000);

  const screen = page.viewportSize();
  if (!screen) throw new Error("The page has no viewport.");
  const area = parts.length > 0 ? await around(parts) : { x: 0, y: 0, ...screen };
  if (area.y + area.height > screen.height) throw new Error(`${name} needs a taller screen.`);

  // Playwright's own screenshots are PNG or JPEG.
  const devtools = await page.context().newCDPSession(page);
  const clip = { ...area, scale: Math.min(1, widest / area.width) };
  const { data } = await devtools.send("Page.captureScreenshot", { format: "webp", quality: 78, clip });
  writeFileSync(`docs/pictures/${name}.webp`, Buffer.from(data, "base64"));
}

async function around(parts: Locator[]) {
  const boxes = await Promise.all(parts.map((part) => part.evaluate((it) => it.getBoundingClientRect())));
  const x = Math.max(0, Math.floor(Math.min(...boxes.map(({ left }) => left))) - margin);
  const y = Math.max(0, Math.floor(Math.min(...boxes.map(({ top }) => top))) - margin);
  const width = Math.ceil(Math.max(...boxes.map(({ right }) => right))) + margin - x;
  const height = Math.ceil(Math.max(...boxes.map(({ bottom }) => bottom))) + margin - y;
  return { x, y, width, height };
}

import type { Locator, Page } from "@playwright/test";

/**
 * Runs in every page. A test taps faster than a child, and a loaded machine slower, so taps get a clock of their
 * own, on which each comes `tapGapMs` after the last: by default too late to make a double tap.
 */
export function timeTaps() {
  let now = 0;
  window.tapGapMs = 1000;
  const advance = () => {
    now += window.tapGapMs;
  };
  addEventListener("pointerdown", advance, { capture: true });
  Object.defineProperty(PointerEvent.prototype, "timeStamp", { get: () => now });
}

/** To the page, each tap within `taps` comes `gapMs` after the one before. */
export async function tappingEvery(page: Page, gapMs: number, taps: () => Promise<unknown>) {
  const setGap = (ms: number) =>
    page.evaluate((ms) => {
      window.tapGapMs = ms;
    }, ms);
  await setGap(gapMs);
  await taps();
  await setGap(1000);
}

/** Taps a control, waits for `between`, and taps the same spot "0.36 s" later, whatever is there by then. */
export async function doubleTap(target: Locator, between?: () => Promise<unknown>) {
  const page = target.page();
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await tap();
  await between?.();
  await tappingEvery(page, 360, tap);
}

import { expect, type Locator, type Page } from "@playwright/test";

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

/** Moves the focus with the Tab key alone. */
export async function tabTo(page: Page, target: Locator) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 50; ++presses) {
    if (await target.evaluate((element) => element.matches(":focus-visible"))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}

export async function pressByKeyboard(page: Page, target: Locator) {
  await tabTo(page, target);
  await page.keyboard.press("Enter");
}

/** Fills in the join form that the page shows, in either language, and sends it. */
export async function join(page: Page, name: string) {
  const field = page.locator(".join-form").getByRole("textbox");
  await field.fill(name);
  await field.press("Enter");
}

/** What a screen reader has been told in the last few seconds. */
export const announcements = (page: Page) => page.locator("[data-announcer]:not(:empty)").last();

export const openControls = (page: Page) => button(page, /^Host controls/).click();

/** What a drag event holds while this file is being dragged. */
export const draggedFile = (page: Page, name: string, type: string, contents: string | Buffer) =>
  page.evaluateHandle(
    ([name, type, base64]) => {
      const carried = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      carried.items.add(new File([bytes], name, { type }));
      return carried;
    },
    [name, type, Buffer.from(contents).toString("base64")] as const,
  );

import type { Page } from "@playwright/test";
import { button } from "../support";

export const boxes = (page: Page) => page.locator(".bingo-box");

export async function mark(page: Page, cell: number, note = "") {
  await boxes(page).nth(cell).click();
  await page.getByLabel("Who is it?").fill(note);
  await button(page, "Mark this box").click();
}

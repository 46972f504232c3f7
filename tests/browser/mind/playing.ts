import type { Page } from "@playwright/test";
import { type Caller, expect, expectAccessible, expectContrast, type Server } from "../support";

/** A room of The Mind with these people seated. The first is its host. */
export async function seatPeople(server: Server, ...[first, ...others]: string[]) {
  const host = await server.createRoom({ game: "mind", name: first });
  const people: [Caller, ...Caller[]] = [host];
  for (const name of others) people.push(await server.join(host.code, name));
  return people;
}

export const nextCard = (page: Page) => page.locator(".mind-play");
export const pile = (page: Page) => page.locator(".mind-pile");
export const headline = (page: Page) => page.locator(".mind-headline");

export async function expectPhase(pages: Page[], phase: string) {
  for (const page of pages)
    await expect(page.locator("main [data-phase]")).toHaveAttribute("data-phase", phase);
}

export async function getReady(pages: Page[]) {
  for (const page of pages) await page.locator(".mind-ready").click();
  await expectPhase(pages, "playing");
}

/** Every card that these pages show in their hands, the lowest first. */
export async function cardsOf(pages: Page[]) {
  const cards = [];
  for (const page of pages) {
    const hand = await page.locator(".mind-hand .mind-card").allTextContents();
    cards.push(...hand.map((text) => ({ page, value: Number(text) })));
  }
  return cards.sort((one, other) => one.value - other.value);
}

/** The lowest card of all, and the card of another player that would skip it. */
export async function wrongOrder(pages: Page[]) {
  const cards = await cardsOf(pages);
  const [skipped] = cards;
  const early = cards.find(({ page }) => page !== skipped?.page);
  if (!skipped || !early) throw new Error("A mistake takes two hands.");
  return { skipped, early };
}

/** Plays the rest of a level in order with the space bar, each card once its player has seen the one before. */
export async function clearLevel(pages: Page[]) {
  let before: number | undefined;
  for (const { page, value } of await cardsOf(pages)) {
    if (before !== undefined) await expect(pile(page)).toHaveAccessibleName(new RegExp(` ${before}$`));
    await expect(nextCard(page)).toHaveText(String(value));
    await page.keyboard.press("Space");
    before = value;
  }
  for (const page of pages) await expect(page.locator("main [data-phase=playing]")).toHaveCount(0);
}

/** A theme changes only colours, so the layout is checked in one. */
export async function expectAccessibleInBothThemes(page: Page) {
  // An open dialog would stop a real click.
  const switchTheme = () => page.locator(".bar > button[aria-label*=theme]").dispatchEvent("click");
  await expectAccessible(page);
  await switchTheme();
  await expect(page.locator("html")).toHaveAttribute("data-mind-theme", "lantern");
  await expectContrast(page);
  await switchTheme();
}

import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { boxes, mark } from "../browser/bingo/playing";
import { anagramsOf, gameOver, guess, prompt, score, typeAnswers } from "../browser/drills/playing";
import { playCountry } from "../browser/rose/playing";
import { button, expect, join } from "../browser/support";

export const built = (path: string) => fileURLToPath(new URL(`../../build/${path}`, import.meta.url));

export async function goToGame(page: Page, name: string) {
  await page.getByRole("link", { name: "Parlour: all games" }).click();
  await page.locator(".game-cards").getByRole("link", { name }).click();
}

async function playRound(page: Page, scoreOne: () => Promise<void>) {
  await page.locator(".drill-go").click();
  await scoreOne();
  await expect(score(page)).toHaveText("1");
  await button(page, "End the round").click();
  await expect(gameOver(page)).toBeVisible();
}

/** Each game alone, from its first screen to its end. */
export const playAlone: Record<string, (page: Page) => Promise<void>> = {
  async "Enchanted Rose"(page) {
    await button(page, "Countries").click();
    await playCountry(page, "won", (letter) => page.keyboard.press(letter));
    await button(page, "Not now").click();
  },

  async "The Mind"(page) {
    const alone = page.getByRole("link", { name: "Play alone, with bots" });
    await expect(alone.or(button(page, "1 bot"))).toBeVisible();
    if (await alone.count()) await alone.click();
    await button(page, "1 bot").click();
    // Enter gets ready or plays, and whoever never waits soon runs out of lives.
    await expect(async () => {
      expect(
        (await page.locator("main").getByRole("button", { name: "Play again" }).count()) ||
          page.keyboard.press("Enter"),
      ).toBe(1);
    }).toPass({ intervals: [150], timeout: 90_000 });
  },

  "Anagram Hunt": (page) =>
    playRound(page, async () => guess(page, anagramsOf((await prompt(page).innerText()).toLowerCase())[0])),

  "Math Facts": (page) => playRound(page, () => typeAnswers(page, 1)),

  async Bingo(page) {
    await join(page, "Ada Example");
    await expect(boxes(page)).toHaveCount(16);
    for (const cell of [0, 1, 2, 3]) await mark(page, cell);
    await expect(page.locator(".bingo-progress")).toHaveAttribute("data-won", "true");
  },
};

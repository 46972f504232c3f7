import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { type Caller, expect, type Open, type Server } from "../support";

const alphabet = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();
const countries = readFileSync(new URL("../../../content/rose/countries.txt", import.meta.url), "utf8");

export const key = (page: Page, letter: string) => page.locator(".rose-key", { hasText: letter });
export const tracker = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);
export const ending = (page: Page) => page.getByRole("dialog");

export const expectPattern = (page: Page, pattern: string) =>
  expect(page.locator(".rose-word")).toHaveText(pattern.split(" "));

/** Opens a one-seat room with these words, and deals the first. */
export async function dealt(server: Server, open: Open, words: string[], options = {}) {
  const player = await server.createRoom({ game: "rose", solo: true, options: { words } });
  await player.send({ type: "choose", category: "custom" });
  const page = await open(player, options);
  await expect(key(page, "A")).toBeEnabled();
  return page;
}

export async function guessAll(player: Caller, letters: string) {
  for (const letter of letters) await player.send({ type: "guess", letter });
}

/** Plays a country to its end knowing only the screen: by the likeliest letters, or by the least likely. */
export async function playCountry(page: Page, aim: "won" | "lost", press: (letter: string) => Promise<void>) {
  await expect(page.locator(".rose-game")).toHaveAttribute("data-phase", "ready");
  const tried: string[] = [];
  do {
    const shown = plain((await page.locator(".rose-word").allTextContents()).join(" "));
    const masked = (name: string) =>
      name.replace(/[A-Z]/g, (letter) => (tried.includes(letter) ? letter : "_"));
    const possible = plain(countries)
      .split("\n")
      .filter((name) => masked(name) === shown);
    expect(possible, `countries like ${shown}`).not.toEqual([]);

    const odds = (letter: string) => possible.filter((name) => name.includes(letter)).length;
    const untried = alphabet.filter((letter) => !tried.includes(letter)).sort((a, b) => odds(b) - odds(a));
    const letter = untried.at(aim === "won" ? 0 : -1);
    tried.push(letter);
    await press(letter);
    await expect(key(page, letter)).toHaveAttribute("data-state", /hit|miss/);
  } while (await page.locator('[data-phase="guessing"]').count());
  await expect(page.locator(".rose-game")).toHaveAttribute("data-phase", aim);
}

export const narrow = { viewport: { width: 320, height: 568 } };

/** Types as a keyboard of that language does. Playwright's own sends no key events beyond English. */
export async function typeKeys(page: Page, letters: string) {
  const devtools = await page.context().newCDPSession(page);
  for (const key of letters) {
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key });
    await devtools.send("Input.dispatchKeyEvent", { type: "keyUp", key });
  }
}

export async function tapKeys(page: Page, letters: string) {
  for (const letter of letters) await page.getByRole("button", { name: letter, exact: true }).tap();
}

export async function pasteList(page: Page, list: string) {
  await page.getByRole("radio", { name: "My own words" }).check();
  await page.getByLabel("Your words").fill(list);
}

import type { Locator, Page } from "playwright-core";

/** How a newcomer gets into a game, as CSS selectors. */
export interface Visit {
  name: string;
  path: string;
  /** The first control that the page offers. */
  opening: string;
  /** From there to the board, as a player who needs no time to think. */
  enter(page: Page): Promise<unknown>;
  /** The part of the page that must change when it is tapped. */
  board: string;
  /** What to tap at each turn. */
  target(page: Page, turn: number): Locator;
}

const startDrill = (page: Page) => page.tap(".drill-go");

// A name that has a card already would be asked about it.
let bingoGuests = 0;

const mindTaps = [".mind-ready", ".mind-calls button", ".mind-ready"];

export const visits: Visit[] = [
  {
    name: "Enchanted Rose",
    path: "rose",
    opening: ".rose-category",
    enter: (page) => page.locator(".rose-category").first().tap(),
    board: ".rose-keyboard",
    target: (page, turn) => page.locator(".rose-key[data-state=free]").nth(turn),
  },
  {
    name: "The Mind",
    path: "mind",
    opening: ".mind-hero a",
    async enter(page) {
      await page.tap(".mind-hero a");
      await page.locator(".mind-bot-choice button").first().tap();
    },
    board: ".mind-table",
    // Ready, stop, ready, and a card: after that the bot may keep us waiting.
    target: (page, turn) => page.locator(mindTaps[turn] ?? ".mind-play").first(),
  },
  {
    name: "Anagram Hunt",
    path: "anagrams",
    opening: ".drill-go",
    enter: startDrill,
    board: ".anagrams-rack",
    target: (page) => page.locator(".anagrams-rack button").first(),
  },
  {
    name: "Math Facts",
    path: "math",
    opening: ".drill-go",
    async enter(page) {
      // The usual round would end just as the page has been left alone for long enough.
      await page.getByLabel("Time").selectOption("60");
      await startDrill(page);
    },
    board: ".math-board",
    target: (page, turn) => page.locator(`[data-key="${turn + 1}"]`),
  },
  {
    name: "Bingo",
    path: "bingo",
    opening: ".join-form input",
    async enter(page) {
      await page.fill(".join-form input", `Ada Exampl${"e".repeat(++bingoGuests)}`);
      await page.keyboard.press("Enter");
    },
    board: ".bingo-table",
    // One tap opens a box, and the next marks it.
    target: (page, turn) =>
      turn % 2 ? page.locator(".bingo-open-box [type=submit]") : page.locator(".bingo-box").nth(turn),
  },
];

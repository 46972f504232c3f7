import type { Locator } from "@playwright/test";
import {
  animated,
  announcements,
  button,
  expect,
  expectAccessible,
  expectOnOneScreen,
  tabTo,
  test,
} from "../support";
import { dealt, ending, expectPattern, key, playCountry, tracker } from "./playing";

const colourOf = (element: Locator) => element.evaluate((shown) => getComputedStyle(shown).backgroundColor);
const coloursOf = async (elements: Locator) => Promise.all((await elements.all()).map(colourOf));

test("a player picks Countries, wins a word, loses another and unlocks Animals", async ({ phone }) => {
  const page = await phone("./");
  const tap = (letter: string) => key(page, letter).tap();
  await page.getByRole("link", { name: "Enchanted Rose" }).tap();
  await expect(page.getByText("Choose a category to wake the keyboard.")).toBeVisible();
  await expect(page.locator(".rose-key:not([aria-disabled=true])")).toHaveCount(0);
  await expect(page.locator(".rose-category[aria-disabled=false]")).toHaveText([
    "Disney Characters",
    "Disney Movies",
    "Disney Princesses",
    "Countries",
  ]);
  const locked = page.getByRole("group", { name: "Score more than 50 points to unlock" });
  await expect(locked.getByRole("button", { disabled: true })).toHaveCount(4);
  await expectAccessible(page);
  await expectOnOneScreen(page);

  await button(page, "Countries").tap();
  await playCountry(page, "lost", tap);
  await expect(page.locator(".rose-phrase")).not.toContainText("_");
  await expect(tracker(page, "Total")).toHaveText("0");
  await ending(page).getByRole("button", { name: "Try again" }).tap();

  while (await locked.count()) {
    await playCountry(page, "won", tap);
    if (!(await locked.count())) {
      await expect(ending(page)).toContainText("Four new categories are unlocked!");
      await expectOnOneScreen(page);
    }
    await ending(page).getByRole("button", { name: "Play next" }).tap();
  }
  await page.reload();
  expect(Number(await tracker(page, "Total").textContent())).toBeGreaterThan(50);
  await button(page, "Animals").tap();
  await expect(page.locator(".rose-category[aria-pressed=true]")).toHaveText("Animals");
});

test("the first letter fixes the category, and brings the reset button and the news", async ({
  projector,
}) => {
  const page = await projector("rose");
  await button(page, "Countries").click();
  await expect(key(page, "Q")).toBeEnabled();
  await expect(page.locator(".rose-reset")).toBeHidden();
  await expect(page.locator(".rose-headline")).toBeEmpty();

  await page.keyboard.press("q");
  await expect(page.locator(".rose-headline")).toContainText("Q");
  await button(page, "Disney Movies").click({ force: true });
  await expect(page.locator(".toast")).toContainText("Finish this word first");
  await expect(page.locator(".rose-category[aria-pressed=true]")).toHaveText("Countries");

  await button(page, "New game").click();
  await expect(key(page, "Q")).toBeEnabled();
  await expect(tracker(page, "Total")).toHaveText("0");
  const others = await coloursOf(page.locator(".rose-category[aria-pressed=false]"));
  expect(new Set(others).size).toBe(1);
  expect(others).not.toContain(await colourOf(button(page, "Countries")));
});

test("every kind of button takes a stronger colour on hover and on focus", async ({ projector }) => {
  const page = await projector("rose");
  await button(page, "Countries").click();
  await key(page, "Q").click();
  await expect(button(page, "New game")).toBeVisible();

  const expectStronger = async (name: string) => {
    const target = button(page, name);
    await page.locator("h1").click();
    const resting = await colourOf(target);
    await target.hover();
    expect(await colourOf(target), `${name} under the pointer`).not.toBe(resting);
    await page.locator("h1").click();
    await page.keyboard.press("Tab");
    await target.focus();
    expect(await colourOf(target), `${name} in focus`).not.toBe(resting);
  };
  for (const name of ["A", "New game", "About the game", "Sound"]) await expectStronger(name);
  await button(page, "New game").click();
  for (const name of ["Countries", "Disney Movies"]) await expectStronger(name);
});

test("a right letter shows everywhere; a wrong one drops one petal, once", async ({ server, phone }) => {
  const page = await dealt(server, phone, ["Alaska"], animated);
  for (const pressed of ["Tab", "5", "Control+r", "Alt+x", "a"]) await page.keyboard.press(pressed);
  await expectPattern(page, "A_A__A");
  await expect(tracker(page, "Petals left")).toHaveText("7");

  const petalTurns = page.evaluate(
    () =>
      new Promise((resolve) =>
        addEventListener(
          "animationstart",
          ({ animationName }) => animationName === "rose-turn" && resolve(true),
        ),
      ),
  );
  await page.keyboard.type("zzzzzzzl");
  await petalTurns;
  await expectPattern(page, "ALA__A");
  await expect(tracker(page, "Petals left")).toHaveText("6");
  await expect(tracker(page, "This word")).toHaveText("60");
  await expect(button(page, "A, in the word")).toHaveCSS("background-color", "rgb(196, 20, 60)");
  await expect(button(page, "Z, not in the word")).toHaveCSS("background-color", "rgb(88, 88, 92)");
  await expect(page.locator(".rose-key .icon")).toHaveCount(3);
  await expectAccessible(page);

  await page.reload();
  await expectPattern(page, "ALA__A");
  await expect(page.locator(".rose-loose")).toHaveCount(1);
});

test("digits, punctuation and accents never stand in the way of a win", async ({ server, phone }) => {
  const page = await dealt(server, phone, ["Wall-E, 101 Dalmatians, Côte d'Ivoire"]);
  await expectPattern(page, "____-_, 101 __________, ____ _'______");
  await page.keyboard.type("waledmtinscovr");
  await expectPattern(page, "WALL-E, 101 DALMATIANS, CÔTE D'IVOIRE");
  await expect(tracker(page, "Total")).toHaveText("70");
});

test("with one petal and one letter left, the first of two taps decides", async ({ server, phone }) => {
  const page = await dealt(server, phone, ["ox"]);
  await page.keyboard.type("oabcdef");
  await expect(tracker(page, "Petals left")).toHaveText("1");
  await page.locator(".rose-key", { hasText: /[XZ]/ }).evaluateAll((keys) => {
    for (const each of keys) each.click();
  });
  await expect(ending(page)).toContainText("You win 10 points");
  await expectAccessible(page);

  await button(page, "Not now").click();
  await page.keyboard.press("y");
  await expect(page.locator(".rose-key:not([aria-disabled=true])")).toHaveCount(0);
  await expect(tracker(page, "Petals left")).toHaveText("1");
  await expect(button(page, "Play next")).toBeEnabled();
  await expectAccessible(page);
});

test("from 320 px to a projector, no word breaks and the ending hides no letter", async ({
  server,
  phone,
}) => {
  const page = await dealt(server, phone, ["Saint Vincent and the Supercalifragilistic"]);
  await page.keyboard.type("bjkmqwx");
  await expect(ending(page)).toContainText("The answer: Saint Vincent");
  await expectAccessible(page);

  const faults = () => {
    const boxOf = (element: Element) => element.getBoundingClientRect();
    const dialog = boxOf(document.querySelector("dialog"));
    const misplaced = [...document.querySelectorAll(".rose-word")].filter((word) => {
      const [first, last] = [word.firstElementChild, word.lastElementChild].map(boxOf);
      return first.top !== last.top || first.left < 0 || last.right > innerWidth || last.bottom > dialog.top;
    });
    const scrolls = document.documentElement.scrollHeight > innerHeight + 1;
    return [...misplaced.map((word) => word.textContent), ...(scrolls ? ["the page scrolls"] : [])];
  };
  for (const [width, height] of [
    [320, 568],
    [360, 740],
    [740, 360],
    [820, 1180],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(faults), `${width} × ${height}`).toEqual([]);
  }
});

test("a word given up is shown until the next letter", async ({ server, phone }) => {
  const page = await dealt(server, phone, ["Saint Vincent and the Grenadines"]);
  await page.keyboard.press("z");
  await button(page, "Give up").tap();
  const told = "You gave up “Saint Vincent and the Grenadines”.";
  await expect(page.locator(".rose-headline")).toHaveText(told);
  await expect(announcements(page)).toContainText(`${told} A new word.`);
  await expectOnOneScreen(page);
  await page.keyboard.press("a");
  await expect(page.locator(".rose-headline")).toHaveText("Yes! The word has A.");
});

test("a word is played by keyboard alone, and a screen reader hears it", async ({ server, projector }) => {
  const player = await server.createRoom({ game: "rose", solo: true, options: { words: ["Peter Pan"] } });
  const page = await projector(player);
  await tabTo(page, button(page, "About the game"));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "About the game" })).toContainText("10 points");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "About the game")).toBeFocused();

  await expectAccessible(page);
  await tabTo(page, button(page, "Start guessing"));
  await page.keyboard.press("Enter");
  await expect(announcements(page)).toContainText("The word: 5 blanks; next word: 3 blanks. 7 petals left.");
  await tabTo(page, key(page, "E"));
  await page.keyboard.press("Space");
  await expect(announcements(page)).toContainText("blank, E, blank, E, blank; next word: 3 blanks.");
  await page.keyboard.press("z");
  await expect(announcements(page)).toContainText("No Z here. A petal falls. 6 petals left.");

  await page.keyboard.type("ptran");
  await expect(announcements(page)).toContainText("You saved the rose! The answer: Peter Pan. You win 60");
  await expect(ending(page).getByRole("button", { name: "Play next" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expectPattern(page, "_____ ___");
  await expect(key(page, "E")).toBeFocused();
});

test("music starts with the first click, and turning it off is remembered", async ({ phone }) => {
  const page = await phone(null);
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.documentElement.dataset.heard = "a note";
      start.call(this, when);
    };
  });
  await page.goto("rose");
  await button(page, "Countries").tap();
  await expect(page.locator("html")).toHaveAttribute("data-heard");

  await button(page, "Sound").tap();
  await page.reload();
  await key(page, "Q").tap();
  await expect(announcements(page)).toContainText("Q");
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
  await expect(page.locator("html")).not.toHaveAttribute("data-heard");
});

test("a first visit transfers at most 150 kB, by any way in", async ({ server, firstVisit }) => {
  const { link } = await server.createRoom({ game: "rose" });
  for (const path of ["rose", "./", link]) {
    const bytes = await firstVisit(path, (page) => page.locator("h1").waitFor());
    expect(bytes, path).toBeLessThanOrEqual(150_000);
  }
});

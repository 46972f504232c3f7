import { choose, createClass, link, row } from "../groups/playing";
import { button, doubleTap, expect, expectAccessible, expectOnOneScreen, test } from "../support";
import { gameOver, guess, score } from "./playing";

const clue = (page) => page.locator(".anagrams-clue");
const tiles = (page) => page.locator(".anagrams-rack button");

async function tapOut(page, letters: Iterable<string>) {
  for (const letter of letters) {
    await page.getByRole("button", { name: letter, exact: true, pressed: false }).first().tap();
  }
}

// By clue: the word as it is listed, and its tiles.
const list = {
  light: ["Işık", [..."ışık"]],
  earthquake: ["σεισμός", [..."σεισμός"]],
  school: ["مدرسة", [..."مدرسة"]],
  book: ["किताब", ["कि", "ता", "ब"]],
  "a pudding": ["Apple pie", [..."applepie"]],
} as const;

test("a pasted list of many alphabets is played alone, by touch and then by keyboard", async ({ phone }) => {
  const page = await phone("anagrams?host", { viewport: { width: 320, height: 568 } });
  await page.getByRole("radio", { name: "My spelling list" }).tap();
  await button(page, "Play alone").tap();
  await expect(page.getByRole("alert")).toContainText("no words yet");

  const lines = Object.entries(list).map(([hint, [word]]) => `${word} - ${hint}`);
  await page.getByLabel("Your spelling list").fill([...lines, `${"long".repeat(11)} - too long`].join("\n"));
  await expect(page.getByRole("region", { name: "Preview" })).toContainText("has more than 40 letters");
  await expectAccessible(page);
  await page.getByLabel("Your spelling list").fill(lines.join("\n"));
  await button(page, "Play alone").tap();

  for (const byTouch of [true, false]) {
    await button(page, "Play!").tap();
    for (let done = 0; done < lines.length; done++) {
      await expect(score(page)).toHaveText(String(done));
      const [word, letters] = list[await clue(page).innerText()];
      expect(await tiles(page).allInnerTexts()).not.toEqual(letters);
      if (byTouch) {
        await expectOnOneScreen(page);
        await tapOut(page, letters);
      } else {
        await page.getByLabel("Your word").focus();
        await guess(page, word);
      }
    }
    await expect(gameOver(page)).toBeVisible();
    await expect(score(page)).toHaveText("5");
    await button(page, "Play Again").tap();
  }

  await page.goto("anagrams");
  await expect(page.getByRole("radio", { name: "5 letters" })).toBeChecked();
});

test("a saved list is set as homework, unscrambled, and reported", async ({ server, projector, phone }) => {
  const { host, cards } = await createClass(server, ["Ana"]);
  const items = [
    { text: "don’t", clue: "do not" },
    { text: "Paris", clue: "a capital" },
  ];
  await host.request("PUT", "/lists/week", { title: "Week 1", items });
  const desk = await projector(host);
  await link(desk, "Homework").click();
  await button(desk, "Set homework").click();
  await choose(desk, "Anagram Hunt");
  await choose(desk, "Week 1");
  await expect(desk.getByRole("radio", { name: "Scrambled words" })).toBeChecked();
  await desk.getByLabel("How many times").selectOption("1");
  await button(desk, "Set it").click();
  await expect(row(desk, "Week 1")).toContainText("0 of 1 finished");

  const [{ id }] = (await host.view()).host.assignments;
  const page = await phone(cards[0].link);
  await expect(page.getByText("Week 1")).toBeVisible();
  await page.goto(`${host.link}?homework=${id}`);
  await button(page, "Start a round").tap();
  for (const last of [false, true]) {
    const hint = await clue(page).innerText();
    if (hint === "do not") {
      await expect(page.locator(".anagrams-finds")).toHaveText("•••’•");
      await doubleTap(button(page, "d"));
      await expect(page.getByLabel("Your word")).toHaveValue("d");
      await tapOut(page, "not");
      await expect(page.locator(".anagrams-news")).toContainText("“dnot” isn’t the word we’re after");
      await expectAccessible(page);
      await tapOut(page, "dont");
    } else {
      await button(page, "Skip").tap();
    }
    if (!last) await expect(clue(page)).not.toHaveText(hint);
  }
  await expect(page.locator(".anagrams-missed").locator("dt, dd")).toHaveText(["a capital", "Paris"]);
  await expect(row(desk, "Week 1")).toContainText("1 of 1 finished");
  const { words } = await host.request("GET", `/report/${cards[0].seat}`);
  expect(words).toContainEqual({ word: "don’t", right: 1, wrong: 0, missed_by: 0 });
  expect(words).toContainEqual({ word: "Paris", right: 0, wrong: 1, missed_by: 1 });
});

import {
  animated,
  announcements,
  button,
  expect,
  expectAccessible,
  expectOnOneScreen,
  pressByKeyboard,
  tabTo,
  test,
} from "../support";
import { anagramsOf, gameOver, guess, prompt, score } from "./playing";

const news = (page) => page.locator(".anagrams-news");

test("Anagram Hunt is played by keyboard from the start screen to game over", async ({ open }) => {
  const page = await open("play2learn");
  await page.getByRole("link", { name: "Anagram Hunt" }).waitFor();
  await expectAccessible(page);
  await pressByKeyboard(page, page.getByRole("link", { name: "Anagram Hunt" }));
  await expect(page.getByLabel("Time")).toHaveValue("60");
  await expect(page.getByRole("radio", { name: "5 letters" })).toBeChecked();
  await tabTo(page, page.getByRole("radio", { name: "5 letters" }));
  await page.keyboard.press("ArrowRight");
  await tabTo(page, page.getByLabel("Time"));
  await page.keyboard.press("End");
  await pressByKeyboard(page, button(page, "Play!"));

  const word = await prompt(page).innerText();
  const anagrams = anagramsOf(word);
  expect(word).toHaveLength(6);
  await expect(page.getByRole("heading", { name: `${word} (${anagrams.length} left)` })).toBeVisible();
  await expect(page.getByLabel("Your anagram")).toBeFocused();
  await expect(announcements(page)).toContainText(`New word: ${word}.`);
  for (const [found, anagram] of anagrams.entries()) {
    await guess(page, anagram);
    await expect(score(page)).toHaveText(String(found + 1));
  }
  await expect(prompt(page)).not.toHaveText(word);

  const skipped = await prompt(page).innerText();
  await pressByKeyboard(page, button(page, "Skip"));
  await expect(prompt(page)).not.toHaveText(skipped);
  await pressByKeyboard(page, button(page, "End the round"));
  await expect(gameOver(page)).toBeFocused();
  await expect(page.locator(".anagrams-missed > div").first().locator("dd")).toHaveText(anagramsOf(skipped));

  await page.reload();
  await expect(score(page)).toHaveText(String(anagrams.length));
  await pressByKeyboard(page, page.getByRole("link", { name: "Back to Start Screen" }));
  await expect(page).toHaveURL(/\/play2learn$/);
  await page.goBack();
  await expect(page.getByRole("radio", { name: "6 letters" })).toBeChecked();
  await expect(page.getByText(`Your best: ${anagrams.length}`)).toBeVisible();
  await page.getByLabel("Harder words too").check();
  await expect(page.getByText("Your best")).toBeHidden();
});

test("a host's own groups are checked, then played, and each miss says why", async ({ phone }) => {
  const page = await phone("anagrams?host");
  await button(page, "Open the room").waitFor();
  await expectAccessible(page);
  await page.getByRole("radio", { name: "My own groups" }).tap();
  const offer = async (text) => {
    const file = { name: "groups.json", mimeType: "application/json", buffer: Buffer.from(text) };
    await page.locator("input[type=file]").setInputFiles(file);
    await expect(page.getByLabel("Your groups")).toHaveValue(text);
    await button(page, "Open the room").tap();
  };
  for (const [text, complaint] of [
    ['[["tea", "eat"]', "Check its brackets"],
    ['{"tea": "eat"}', "must be a list of groups"],
    ['[["tea", "eat"], "ate"]', "Group 2 must be a list of words"],
    ["tea, eat\nlemon", "Group 2 needs two different words"],
    ['[["tea", "toe"]]', "“toe” isn’t an anagram of “tea”"],
  ]) {
    await offer(text);
    await expect(page.getByRole("alert")).toContainText(complaint);
  }
  await expectAccessible(page);

  const group = ["listen", "silent", "enlist", "tinsel", "inlets"];
  await page.getByLabel("Your name").fill("Ana");
  await offer(JSON.stringify([group]));
  await page.getByLabel("Time").selectOption("No clock");
  await expect(page.getByRole("radio", { name: /letters/ })).toHaveCount(1);
  await expectAccessible(page);
  await button(page, "Play!").tap();

  const word = await prompt(page).innerText();
  const [first, ...others] = group.filter((other) => other !== word);
  for (const [typed, answer] of [
    [`${first.toUpperCase()} `, `You caught “${first}”`],
    [first, "You already caught"],
    [word, "the word you were given"],
    ["lists", "use each tile once"],
    ["netsil", "isn’t in the word list"],
  ]) {
    await guess(page, typed);
    await expect(news(page)).toContainText(answer);
    await expect(score(page)).toHaveText("1");
  }
  await expect(page.getByRole("list", { name: "Found" }).getByRole("listitem")).toHaveText([first]);
  await expectAccessible(page);

  for (const anagram of others) for (const letter of anagram) await button(page, letter).tap();
  await expect(gameOver(page)).toBeVisible();
  await expect(score(page)).toHaveText("4");
  await button(page, "Play Again").tap();
  await expect(page.getByLabel("Time")).toHaveValue("0");
});

test("the French pages say that the words are English", async ({ phone }) => {
  const page = await phone("anagrams", { ...animated, locale: "fr" });
  await expect(page.getByText("Les mots fournis sont en anglais.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Jouer" })).toBeInViewport({ ratio: 1 });
  await page.getByRole("radio", { name: "8 lettres" }).tap();
  await page.getByLabel("Durée").selectOption("Sans chrono");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Jouer" }).tap();
  await expect(prompt(page)).toHaveAttribute("lang", "en");
  await expectAccessible(page);
  await expectOnOneScreen(page);
  await button(page, "Terminer la manche").tap();
  await expect(gameOver(page)).toBeVisible();
  await expectAccessible(page);
});

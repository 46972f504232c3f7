import { readFileSync } from "node:fs";
import { expect } from "../support";

const groupsFile = new URL("../../../content/anagrams/everyday.json", import.meta.url);
const groups = JSON.parse(readFileSync(groupsFile, "utf8"));

export const anagramsOf = (word) =>
  groups.find((group) => group.includes(word)).filter((other) => other !== word);

export const work = (a, operation, b) =>
  ({ add: a + b, subtract: a - b, multiply: a * b, divide: a / b })[operation];

export const longNames = [
  "Christopher Featherstonehaugh",
  "Marie-Charlotte de La Rochefoucauld",
  "Oluwadamilola Wojciechowski",
];

export const score = (page) => page.locator(".drill-score strong");
export const problem = (page) => page.locator(".math-sum h2");
export const prompt = (page) => page.locator(".anagrams-board h2 span");
export const gameOver = (page) => page.getByRole("heading", { name: /Game over|Partie terminée/ });

/** The digits of the answer to the problem on screen. */
export async function solution(page) {
  const [a, sign, b] = (await problem(page).innerText()).split(" ");
  const operation = { "+": "add", "−": "subtract", "×": "multiply", "÷": "divide" }[sign];
  return String(work(Number(a), operation, Number(b)));
}

export async function typeAnswers(page, count) {
  for (let done = 0; done < count; done++) {
    const before = Number(await score(page).innerText());
    await page.keyboard.type(await solution(page));
    await expect(score(page)).toHaveText(String(before + 1));
  }
}

export async function guess(page, word) {
  await page.keyboard.type(word);
  await page.keyboard.press("Enter");
}

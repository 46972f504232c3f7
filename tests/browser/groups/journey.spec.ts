import type { Page } from "@playwright/test";
import { boxes } from "../bingo/playing";
import { gameOver, problem, score, solution } from "../drills/playing";
import { expectPattern, key } from "../rose/playing";
import { button, expect, test } from "../support";
import { pupils } from "../support/pupils";
import {
  cardsOf,
  choose,
  deskLink,
  expectGame,
  heading,
  link,
  nextPlayer,
  offeredHost,
  printed,
  region,
  row,
  whoIsPlaying,
} from "./playing";

const register = pupils.slice(0, 28);
const [chloe, femi, ben] = ["Chloé", "Femi", "Ben"];
const onTablet = { viewport: { width: 810, height: 1080 } };

/** What each child sees on their card. */
async function picturesOnCards(page: Page): Promise<Record<string, string[]>> {
  const cards = await page
    .locator(".host-card")
    .evaluateAll((cards) =>
      cards.map((card) => [
        card.querySelector("h3").textContent,
        [...card.querySelectorAll("svg")].map((picture) => picture.getAttribute("aria-label")),
      ]),
    );
  return Object.fromEntries(cards);
}

async function tapLetters(page: Page, letters: string) {
  for (const letter of letters) {
    await key(page, letter).tap();
    await expect(key(page, letter)).toHaveAttribute("data-state", /hit|miss/);
  }
}

async function tapDigits(page: Page, digits: string) {
  for (const digit of digits) await button(page, digit).tap();
}

async function solveOne(page: Page) {
  await tapDigits(page, await solution(page));
  await expect(score(page)).toHaveText("1");
}

async function chooseSevens(page: Page) {
  await choose(page, "Multiplication");
  await page.getByLabel("Times table").selectOption("7");
  await page.getByLabel("Time", { exact: true }).selectOption("No clock");
}

async function pasteList(page: Page, title: string, words: string) {
  await button(page, "New list").click();
  await page.getByLabel("Name of the list").fill(title);
  await page.getByLabel("The words").fill(words);
  await button(page, "Save the list").click();
  await expect(page.getByRole("radio", { name: title })).toBeChecked();
}

test("a class's year: one tablet, three games, a power cut, homework, a report and a new address", async ({
  server,
  projector,
  phone,
}) => {
  test.slow();
  let teacher = await projector("./");
  await link(teacher, "Start a class").click();
  await teacher.getByLabel("Name of the class").fill("Year 3");
  await teacher.getByLabel("The register").fill(register.join("\n"));
  await button(teacher, "Create the class").click();
  const host = await offeredHost(server, teacher);
  const cardLinks = Object.fromEntries((await cardsOf(server, host)).map(({ name, link }) => [name, link]));

  const pictures = await test.step("she prints the cards", async () => {
    await link(teacher, "Print the cards").click();
    await expect(teacher.getByText("28 cards, on 4 pages")).toBeVisible();
    await expect(teacher.getByText("These cards work on this network alone.")).toBeVisible();
    for (const format of ["A4", "Letter"]) {
      const sheets = await printed(teacher, format);
      expect(sheets, format).toHaveLength(4);
      for (const [place, name] of register.entries()) expect(sheets[Math.floor(place / 8)]).toContain(name);
    }
    return picturesOnCards(teacher);
  });

  let tablet = await phone(host.link, onTablet);
  async function sitDown(name: string) {
    await button(tablet, name).tap();
    for (const picture of pictures[name]) await button(tablet, picture).tap();
    await expect(whoIsPlaying(tablet)).toHaveText(name);
  }
  async function handTo(name: string) {
    await nextPlayer(tablet);
    await sitDown(name);
  }

  await test.step("three pupils go twice round one tablet, each with a rose of their own", async () => {
    await link(teacher, "Today").click();
    const showNames = teacher.getByRole("switch", { name: "Show the names" });
    await showNames.check();
    await sitDown(chloe);
    await showNames.uncheck();
    await button(teacher, "Enchanted Rose").click();
    await pasteList(teacher, "Week 1", "otter");
    await button(teacher, "Start").click();

    const turns = [
      { name: chloe, first: "O", left: "O____", second: "TER" },
      { name: femi, first: "T", left: "_TT__", second: "OER" },
      { name: ben, first: "E", left: "___E_", second: "OTR" },
    ];
    for (const { name, first } of turns) {
      if (name !== chloe) await handTo(name);
      await button(tablet, "Start guessing").tap();
      await tapLetters(tablet, first);
    }
    for (const { name, left, second } of turns) {
      await handTo(name);
      await expectPattern(tablet, left);
      await tapLetters(tablet, second);
      await button(tablet, "Not now").tap();
    }
  });

  const missed =
    await test.step("the tablet follows her to Math Facts and Bingo, through kill -9", async () => {
      await server.kill();
      await server.start();
      await button(teacher, "Next game").click();
      await button(teacher, "Math Facts").click();
      await button(teacher, "Start").click();
      await expect(heading(tablet, "You’re in, Ben!")).toBeVisible();
      await expect(teacher.locator(".invitation-code")).toHaveText(host.code);
      await chooseSevens(teacher);
      await button(teacher, "Go").click();

      const [fact, answer] = [await problem(tablet).innerText(), await solution(tablet)];
      const given = "9".repeat(answer.length);
      await tapDigits(tablet, given);
      await button(tablet, "Clear").tap();
      await solveOne(tablet);
      await button(teacher, "End the round").click();
      await expect(gameOver(tablet)).toBeVisible();

      await server.kill();
      await server.start();
      await button(teacher, "Next game").click();
      await button(teacher, "Bingo").click();
      await button(teacher, "Start").click();
      await expect(boxes(tablet)).toHaveCount(16);
      await expect(whoIsPlaying(tablet)).toHaveText(ben);
      await expect(teacher.locator(".invitation-code")).toHaveText(host.code);
      await button(teacher, "Bring everyone back").click();
      await button(teacher, "End the game").click();
      await expectGame(tablet, "group");
      // A report takes 9 × 7 and 7 × 9 as one fact.
      const operands = fact.match(/\d+/g).sort((a, b) => Number(a) - Number(b));
      return { fact: operands.join(" × "), answer, given };
    });

  await test.step("she sets two pieces of homework", async () => {
    await link(teacher, "Homework").click();
    await expect(teacher.getByText("Homework can be done on this network alone.")).toBeVisible();
    await button(teacher, "Set homework").click();
    await pasteList(teacher, "Week 2", "rhythm");
    await teacher.getByLabel("How many times").selectOption("Twice");
    await button(teacher, "Set it").click();
    await expect(heading(teacher, "Week 2")).toBeVisible();
    await button(teacher, "Set homework").click();
    await choose(teacher, "Math Facts");
    await chooseSevens(teacher);
    await button(teacher, "Set it").click();
  });

  await test.step("Chloé does both from her card's link, Ben does half of one, and the list says so", async () => {
    const home = await phone(cardLinks[chloe]);
    await link(home, "The 7 times table").tap();
    await button(home, "Start a round").tap();

    await link(tablet, "Week 2").tap();
    await button(tablet, "Start guessing").tap();
    await tapLetters(tablet, "ABCDEFG");

    await solveOne(home);
    await button(home, "End the round").tap();
    await button(home, "Back to the parlour").tap();
    await link(home, "Week 2").tap();
    await button(home, "Start guessing").tap();
    await tapLetters(home, "RHYTM");
    await home.getByRole("dialog").locator("[autofocus]").tap();
    await expectPattern(home, "______");
    await tapLetters(home, "RHYTM");
    await expect(home.getByRole("dialog")).toContainText("All done!");

    await expect(row(teacher, "The 7 times table")).toContainText("1 of 28 finished");
    await expect(row(teacher, "Week 2")).toContainText("1 of 28 finished, 1 under way");
    await row(teacher, "Week 2").getByRole("button", { name: "Who has done it" }).click();
    await expect(row(teacher, chloe)).toHaveText("Chloé 2 of 2");
    await expect(row(teacher, ben)).toHaveText("Ben 1 of 2");
    await expect(row(teacher, femi)).toHaveText("Femi not yet");
  });

  await test.step("Ben's printed page names what he missed, and Practise these sets it", async () => {
    await link(teacher, "Reports").click();
    await link(teacher, ben).click();
    const [words, facts] = [region(teacher, "Words missed"), region(teacher, "Number facts missed")];
    await expect(words.locator("tbody th")).toHaveText(["rhythm"]);
    const sheets = await printed(teacher);
    expect(sheets).toHaveLength(1);
    expect(sheets[0]).toMatch(/Ben[\s\S]*rhythm +1 +0/);
    expect(sheets[0]).toMatch(new RegExp(`${missed.fact} = ${missed.answer} +1 +1 +${missed.given}`));

    for (const part of [words, facts]) {
      await part.getByRole("button", { name: "Practise these" }).click();
      await button(teacher, "Set it").click();
      await expect(teacher.getByRole("dialog")).toHaveCount(0);
    }
    await button(tablet, "Back to the parlour").tap();
    await link(tablet, "Words to practise").tap();
    await button(tablet, "Start guessing").tap();
    await tapLetters(tablet, "HY");
    await expectPattern(tablet, "_HY_H_");
    await tablet.locator(".parlour-button").tap();
    await link(tablet, "Facts to practise").tap();
    await expect(tablet.locator(".drill-card")).toContainText("0 of 1 done");
    await button(tablet, "Start a round").tap();
    expect(await solution(tablet)).toBe(missed.answer);
  });

  await test.step("at a new address the desk lets her in, and the pictures let the pupils in", async () => {
    for (const page of [teacher, tablet]) await page.close();
    await server.kill();
    server.port = 0;
    await server.start();
    teacher = await projector(deskLink(server));
    await button(teacher, /^Open as host: Year 3/).click();
    await teacher.getByRole("switch", { name: "Show the names" }).check();

    tablet = await phone(host.link, onTablet);
    await sitDown(chloe);
    await expect(tablet.locator(".homework-list li")).toHaveText([/All done!/, /All done!/]);
    await handTo(ben);
    await expect(row(tablet, "Week 2")).toContainText("1 of 2 done");
    await link(teacher, "Reports").click();
    await expect(teacher.locator(".report-members tbody th")).toHaveText([ben, chloe, femi]);
  });
});

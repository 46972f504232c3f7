import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  animated,
  announcements,
  button,
  expect,
  expectAccessible,
  join,
  openControls,
  tabTo,
  test,
} from "../support";
import { answers, drop, formsExport } from "./hosting";
import { boxes, mark } from "./playing";

const factsOn = (page: Page) => boxes(page).locator(".bingo-fact");

test("a party, from a Forms export to the reveal", async ({ server, projector, phone }) => {
  test.slow();
  const host = await projector("bingo?host");
  await drop(host, "Party (Responses).csv", "text/csv", formsExport);
  await expect(host.getByText("30 facts", { exact: true })).toBeVisible();
  await drop(
    host,
    "design.png",
    "image/png",
    await host.screenshot({ clip: { x: 0, y: 0, width: 400, height: 300 } }),
  );
  await expect(button(host, "Change the picture")).toBeVisible();
  await host.getByLabel("Title").fill("Harbour night");
  await expectAccessible(host);
  await button(host, "Open the room").click();
  await host.waitForURL(/\/r\//);
  await expect(host.getByRole("heading", { name: "Harbour night" })).toBeVisible();
  await expect(host.getByRole("main")).not.toContainText("Sample");
  await expectAccessible(host);
  await button(host, "Check a card").click();
  await expect(host.getByText("Nobody has a card yet.")).toBeVisible();
  await expectAccessible(host);
  await host.keyboard.press("Escape");

  const ada = await phone(host.url());
  await ada.getByLabel("First and last name").fill("ada example");
  await expect(ada.getByText("You will appear as Ada Example")).toBeVisible();
  await expect(ada.locator(".bingo-picture img")).toHaveJSProperty("naturalWidth", 400);
  await expectAccessible(ada);
  await button(ada, "Get my card").click();
  const ben = await phone(host.url());
  await join(ben, "Ben Sample");
  await expect(boxes(ben)).toHaveCount(16);
  await expect(ada.getByRole("heading", { level: 1 })).toHaveText("Ada Example");

  const dealt = await factsOn(ada).allTextContents();
  expect(new Set(dealt).size).toBe(16);
  expect(dealt).not.toContain(answers[0].fact);
  expect(await factsOn(ben).allTextContents()).not.toEqual(dealt);
  const owner = answers.find(({ fact }) => fact === dealt[0]).name;
  await mark(ada, 0, owner);
  for (const cell of [5, 10, 15]) await mark(ada, cell, "=Nobody");
  await expect(ada.getByRole("main")).toContainText("Bingo! You have a full line.");
  await expect(ben.getByRole("list", { name: "Winners" })).toContainText("Ada Example");
  await expectAccessible(ben);
  await button(host, "Check the card of Ada Example").waitFor();
  await expectAccessible(host);

  await server.kill();
  await server.start();
  const again = await phone(host.url());
  await join(again, "ADA  EXAMPLE");
  await button(again, "Yes, that’s me").waitFor();
  await expectAccessible(again);
  await button(again, "Yes, that’s me").click();
  await expect(factsOn(again)).toHaveText(dealt);
  await expect(boxes(again).first()).toContainText(owner);
  await expect(boxes(again).filter({ hasText: "in a full line" })).toHaveCount(4);

  await button(host, "Check the card of Ada Example").click();
  await expect(factsOn(host)).toHaveText(dealt);
  await expect(host.getByRole("dialog")).toContainText("Bingo: 1 full line.");
  await expectAccessible(host);
  await mark(again, 1);
  await boxes(again).nth(1).click();
  await expect(boxes(host).nth(1)).toContainText("Marked.");
  await again.getByLabel("Who is it?").fill("An afterthought");
  await expect(boxes(host).nth(1)).toContainText("An afterthought");
  await button(again, "Unmark").click();
  await host.keyboard.press("Escape");

  await button(host, "Reveal the names").click();
  await expectAccessible(host);
  await host.getByRole("dialog").getByRole("button", { name: "Reveal the names" }).click();
  await expect(again.getByRole("main")).toContainText("You got 1 of 16 right.");
  await expect(host.getByRole("definition").first()).toHaveText("Ada Example");
  await expectAccessible(again);
  await expectAccessible(host);

  await boxes(again).first().click();
  await expect(again.getByRole("dialog")).toContainText("notes can no longer change");
  await expect(again.getByRole("textbox")).toBeHidden();
  await expectAccessible(again);
  await button(host, "Edit the facts").click();
  await expect(host.getByText("30 facts", { exact: true })).toBeVisible();
  await expectAccessible(host);
  await host.keyboard.press("Escape");

  await openControls(host);
  await button(host, "Change the picture").waitFor();
  await expectAccessible(host);
  const download = host.waitForEvent("download");
  await host.getByRole("button", { name: "CSV" }).click();
  const rows = readFileSync(await (await download).path(), "utf8")
    .trim()
    .split("\n");
  expect(rows).toHaveLength(1 + 2 * 16);
  expect(rows[6]).toMatch(/^Ada Example,.*,true,'=Nobody,true,1,[^,]+,false/);
});

test("typos, late answers and a locked phone cost nobody a mark", async ({ server, projector, phone }) => {
  const facts = ["<b>Keps</b> bees", ...answers.slice(0, 8).map(({ fact }) => fact)];
  const room = await server.createRoom({ game: "bingo", options: { facts, size: 3 } });
  const host = await projector(room.hostLink, { locale: "fr" });
  const guest = await phone(room.link);
  await join(guest, "Sam Smiht");
  await expect(boxes(guest)).toHaveCount(9);
  const cell = (await factsOn(guest).allTextContents()).indexOf(facts[0]);

  await server.kill();
  await mark(guest, cell, "<i>Ada</i>");
  await expect(boxes(guest).nth(cell)).toContainText("Marked.");
  await server.start();
  await guest.reload();

  await button(host, "Modifier les anecdotes").click();
  await host.getByRole("button", { name: /^Modifier.*Keps/ }).click();
  await host.getByRole("textbox", { name: /Keps/ }).fill("Keeps bees");
  await server.kill();
  await host.keyboard.press("Enter");
  await host.getByLabel("Ajouter une anecdote").fill("Came late");
  await server.start();
  await expect(host.getByRole("button", { name: /^Modifier.*Keeps bees/ })).toBeVisible();
  await host.keyboard.press("Enter");
  await expect(host.getByText("10 anecdotes", { exact: true })).toBeVisible();
  await expectAccessible(host);
  await room.send({ type: "rename", seat: 1, name: "Sam Smith" });

  await expect(guest.getByRole("heading", { level: 1 })).toHaveText("Sam Smith");
  await expect(boxes(guest).nth(cell)).toContainText(/^Keeps bees.*<i>Ada<\/i>Marked\./);
});

test("a visitor wins in French, by keyboard alone", async ({ phone }) => {
  const page = await phone("bingo", { ...animated, locale: "fr" });
  const { keyboard } = page;
  await expect(page.getByRole("link", { name: "Organiser mon bingo" })).toBeVisible();
  const name = page.getByLabel("Prénom et nom");
  await tabTo(page, name);
  await keyboard.type("zoé\n");
  await expect(page.getByRole("alert")).toContainText("Donnez votre prénom et votre nom");
  await expectAccessible(page);
  await keyboard.type(" de la tour\n");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Zoé de la Tour");
  await expect(page.getByRole("main")).not.toContainText(/\b(Has|Can|Knows)\b/);

  const markAndMoveOn = async () => {
    await keyboard.press("Enter");
    await expect(page.getByLabel("Qui est-ce")).toBeFocused();
    await keyboard.type("Jo Li\n");
    await expect(page.locator(".bingo-box:focus")).toContainText("Jo LiCochée");
    await keyboard.press("ArrowRight");
  };
  for (const key of ["Tab", "ArrowRight", "ArrowRight"]) await keyboard.press(key);
  for (let cell = 2; cell <= 5; cell++) await markAndMoveOn();
  await expect(page.getByText("4 cases cochées sur 16")).toBeVisible();
  for (let cell = 6; cell <= 7; cell++) await markAndMoveOn();
  await expect(announcements(page)).toContainText("Vous avez une ligne complète");
  await expectAccessible(page);

  for (const key of ["ArrowLeft", "Enter"]) await keyboard.press(key);
  await expectAccessible(page);
  for (const key of ["Tab", "Enter"]) await keyboard.press(key);
  await expect(announcements(page)).toContainText("Votre ligne n’est plus complète");

  await page.reload();
  await expect(page.getByText("5 cases cochées sur 16")).toBeVisible();
  await page.getByRole("main").getByRole("button", { name: "Ce n’est pas vous" }).press("Enter");
  await expectAccessible(page);
  await button(page, "Quelqu’un d’autre").press("Enter");
  await expect(name).toBeEmpty();
});

test("a first visit is at most 150 kB", async ({ firstVisit }) => {
  const bytes = await firstVisit("bingo", async (page) => {
    await join(page, "Ada Example");
    await expect(boxes(page)).toHaveCount(16);
  });
  expect(bytes).toBeLessThanOrEqual(150_000);
});

test("“Not you?” during a drop keeps the marks that are unsent", async ({ server, phone }) => {
  const room = await server.createRoom({ game: "bingo" });
  const tablet = await phone(room.link);
  await join(tablet, "Ada Example");
  await expect(boxes(tablet)).toHaveCount(16);
  await server.kill();
  await mark(tablet, 3, "Cleo");
  await tablet.getByRole("main").getByRole("button", { name: "Not you?" }).click();
  await button(tablet, "Someone else").click();
  await server.start();
  await join(tablet, "Ben Sample");
  await expect(tablet.getByRole("heading", { level: 1 })).toHaveText("Ben Sample");

  await expect.poll(async () => (await room.view()).host.players[0].marked).toBe(1);
  await tablet.getByRole("main").getByRole("button", { name: "Not you?" }).click();
  await tablet.getByRole("button", { name: "Ada Example" }).click();
  await expect(boxes(tablet).nth(3)).toContainText("CleoMarked.");
});

test("a name without its accents is asked whose card it wants", async ({ server, phone }) => {
  const room = await server.createRoom({ game: "bingo" });
  await server.join(room.code, "José García");
  for (const [answer, name] of [
    ["Yes, that’s me", "José García"],
    ["No, I am Jose Garcia", "Jose Garcia"],
  ]) {
    const page = await phone(room.link);
    await join(page, "jose garcia");
    await expect(page.getByRole("dialog")).toContainText("José García");
    if (name !== "José García") await expectAccessible(page);
    await button(page, answer).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  }
  expect((await room.view()).host.players).toHaveLength(2);
});

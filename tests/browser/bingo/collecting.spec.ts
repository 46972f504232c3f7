import type { Page } from "@playwright/test";
import { Line } from "../../program/support/line";
import { createClass, enterRoom, expectGame, startActivity } from "../groups/playing";
import { button, type Caller, expect, expectAccessible, join, test } from "../support";
import { boxes } from "./playing";

const story = [
  ["Ada Example", "I once slept in a lighthouse", "I can ride a unicycle"],
  ["Ben Sample", "I own 40 snow globes"],
  ["Cléo Martin", "A goat once ate my homework"],
  ["Dev Patel", "I built a canoe", "I have never seen snow"],
  ["Eli Cohen", "I won a pumpkin contest", "I keep bees"],
  ["Femi Okafor", "I have eaten grasshoppers", "I keep bees"],
  ["Gus Lindqvist", "I wanted to drive a crane", "Something rude"],
  ["Hana Sato", "I was born on a ferry", "I play the bagpipes"],
  ["Ivo Horvat", "I have a twin", "I met a king"],
  ["Jo Daniels", "I swim all winter", "I sing in my sleep"],
  ["Kai Delacroix", "I knit my own socks", "I speak Welsh"],
  ["Lena Diaz", "I drove a tram", "I can juggle"],
];
const writerOf = (fact: string) => story.find((row) => row.includes(fact))?.[0] ?? "Max Late";

const factBox = (page: Page) => page.getByLabel("A fact about you");
const ownFacts = (page: Page) => page.getByRole("list", { name: "Your facts" }).getByRole("listitem");

async function write(page: Page, fact: string) {
  await factBox(page).fill(fact);
  await button(page, "Add this fact").click();
}

async function readTheFacts(host: Page) {
  await host.getByRole("button", { name: "Read the facts" }).click();
  await host.getByRole("button", { name: "show the facts" }).click();
}

test("a party with no list writes its own bingo", async ({ server, projector, phone }) => {
  test.slow();
  const host = await projector("party");
  await button(host, "Create the party").click();
  await host.getByRole("link", { name: "Today" }).click();
  await button(host, "Bingo").click();
  await expect(host.getByRole("switch", { name: "Guests write the facts" })).toBeChecked();
  await host.getByRole("switch", { name: "Every mark needs a name" }).check();
  await button(host, "Start").click();
  await expectGame(host, "bingo");
  const party = await host.locator(".invitation-code").textContent();
  const arrive = async (name: string) => {
    const page = await phone(`r/${party}`);
    await join(page, name);
    return page;
  };

  const pages = await Promise.all(story.slice(0, 3).map(([name]) => arrive(name)));
  const [ada, ben, cleo] = pages;
  const members: Caller[] = [];
  const guests: Caller[] = [];
  for (const [name, ...facts] of story.slice(3)) {
    const member = await server.join(party, name);
    const guest = await enterRoom(server, member, (await member.view()).seat.current.code);
    for (const text of facts) await guest.send({ type: "offer", text });
    members.push(member);
    guests.push(guest);
  }
  for (const [place, page] of pages.entries()) {
    for (const fact of story[place].slice(1)) {
      await write(page, fact);
      await expect(ownFacts(page).last()).toHaveText(fact);
    }
  }
  await expect(host.getByRole("list", { name: "Who has written" }).getByRole("listitem")).toHaveCount(12);
  await expectAccessible(host);

  await button(host, "Read the facts").click();
  await expect(host.getByText("Can your guests see this screen?")).toBeVisible();
  for (const fact of story.flatMap((row) => row.slice(1))) expect(await host.content()).not.toContain(fact);
  await host.getByRole("button", { name: "show the facts" }).click();
  await expect(host.getByRole("dialog")).toContainText("I keep beesEli Cohen and Femi Okafor");
  await button(host, "Remove “Something rude”").click();
  await host.keyboard.press("Escape");
  await button(host, "Deal the cards").click();
  await expect(host.getByRole("dialog")).toContainText("20 facts, for 12 guests.");
  await button(host, "Deal now").click();

  const late = await arrive("Max Late");
  await expect(boxes(late)).toHaveCount(16);
  await button(late, "Add a fact about you").click();
  await write(late, "I missed my train");
  await expect(late.getByText("Your fact has gone to the host")).toBeAttached();
  await expect(host.getByText("1 new")).toBeVisible();
  await button(host, "Reveal the names").click();
  await expect(host.getByRole("dialog")).toContainText("1 fact still waits");
  await host.keyboard.press("Escape");
  await readTheFacts(host);
  await expectAccessible(host);
  await button(host, "Let it in").click();
  await expect(host.getByText("21 facts", { exact: true })).toBeVisible();
  await host.keyboard.press("Escape");

  await boxes(ada).first().click();
  await button(ada, "Mark this box").click();
  await expect(ada.getByRole("alert")).toContainText("needs another guest’s name");
  await ada.getByLabel("Who is it?").fill("d");
  const suggested = ada.getByRole("group", { name: "Guests" }).getByRole("button");
  await expect(suggested).toHaveText(["Dev Patel", "Jo Daniels", "Kai Delacroix", "Lena Diaz"]);
  await expectAccessible(ada);
  await ada.keyboard.press("Escape");
  // Two facts in a row may be one guest's, whose name marks only one.
  const dealt = await boxes(ada).locator(".bingo-fact").allTextContents();
  const row = dealt.slice(0, 4).map((fact) => writerOf(fact.replaceAll("\u00ad", "")));
  const names = [...new Set([...row, "Max Late", "Ben Sample", "Cléo Martin", "Dev Patel"])];
  const spare = names.filter((name) => !row.includes(name));
  for (const [cell, writer] of row.entries()) {
    const name = row.indexOf(writer) === cell ? writer : spare.pop();
    await boxes(ada).nth(cell).click();
    await ada.getByLabel("Who is it?").fill(name.slice(0, 2));
    await button(ada, name).click();
    await button(ada, "Mark this box").click();
  }
  await expect(ben.getByRole("list", { name: "Winners" })).toContainText("Ada Example");
  for (const guest of guests.slice(0, 2)) {
    const { cells } = (await guest.view()).seat;
    await guest.send({ type: "note", cell: 0, text: writerOf(cells[0].text) });
  }

  await button(host, "Reveal the names").click();
  await button(host, "Start the finale").click();
  const stage = (page: Page) => page.getByRole("region", { name: "The finale" });
  await expect(stage(cleo)).toContainText(/^Fact 1 of 21.*Whose is it\?$/);
  await expect(cleo.locator(".bingo-owner")).toHaveCount(0);
  const fact = await stage(host).getByRole("blockquote").textContent();
  await cleo.getByRole("list", { name: "Winners" }).scrollIntoViewIfNeeded();
  expect(await cleo.evaluate(() => scrollY)).toBeGreaterThan(0);
  await button(host, "Show whose it is").click();
  await expect.poll(() => cleo.evaluate(() => scrollY)).toBe(0);
  await expect(stage(host).getByRole("strong")).toContainText(writerOf(fact));
  await expectAccessible(host);
  await host.reload();
  await button(host, "Next fact").waitFor();
  await host.keyboard.press("PageDown");
  await expect(stage(host)).toContainText("Fact 2 of 21");
  await button(host, "Skip to the end").click();
  await button(host, "Show the best guessers").click();
  await expect(stage(host).getByRole("listitem")).toHaveText([
    `1Ada Example ${new Set(row).size} right`,
    "2Dev Patel 1 right",
    "2Eli Cohen 1 right",
  ]);
  await expect(cleo.locator(".bingo-owner")).toHaveCount(16);
  await expectAccessible(host);
  await expectAccessible(ada);

  // Only those who are online get a table.
  for (const member of members) await Line.enter(server, member);
  await button(host, "Next game").click();
  await button(host, "The Mind").click();
  await button(host, "Start").click();
  await expect(host.locator(".crowd-tables > li")).toHaveCount(4);
  for (const member of members) await enterRoom(server, member, (await member.view()).seat.current.code);
  await button(host, "Start all tables").click();
  for (const page of [...pages, late]) await expect(button(page, "I’m ready")).toBeVisible();
});

test("a room of its own keeps a refused fact, and deals a smaller card", async ({ server, phone }) => {
  const host = await phone("bingo?host");
  await host.getByRole("switch", { name: "Guests write the facts" }).check();
  await button(host, "Open the room").click();
  await host.waitForURL(/\/r\//);
  const code = host.url().split("/").pop();
  const ada = await phone(host.url());
  await join(ada, "Ada Example");
  await write(ada, "<b>Sings</b>");
  await expect(ownFacts(ada)).toHaveText(["<b>Sings</b>"]);
  for (const [fact, why] of [
    [" ", "Write a fact first."],
    ["<B>SINGS</B>", "You have written that one already."],
    ["la ".repeat(70), "A fact holds at most 200 characters."],
  ]) {
    await write(ada, fact);
    await expect(ada.getByRole("alert")).toContainText(why);
    await expect(factBox(ada)).toHaveValue(fact);
  }
  await expectAccessible(ada);
  await ada.reload();
  await expect(factBox(ada)).toHaveValue("la ".repeat(70));
  await button(ada, "Take back “<b>Sings</b>”").click();
  await expect(ownFacts(ada)).toHaveCount(0);
  await expect(server.join(code, "Ada Example"), "her name is no key to her facts").rejects.toThrow(
    "name_taken",
  );

  for (const [name, ...facts] of story.slice(3, 9)) {
    const guest = await server.join(code, name);
    for (const text of facts) await guest.send({ type: "offer", text });
  }
  await button(host, "Deal the cards").click();
  await expect(host.getByRole("dialog")).toContainText("You have 11 facts, and a 4 × 4 card needs 16.");
  await expect(button(host, "Fill up with built-in facts")).toBeVisible();
  await expectAccessible(host);
  await button(host, "Deal 3 × 3 cards").click();
  await expect(boxes(ada)).toHaveCount(9);
  await readTheFacts(host);
  await expect(host.locator(".list-row")).toHaveCount(11);
});

test("any bingo in a group suggests its members, and forgets one who is erased", async ({
  server,
  phone,
}) => {
  const { host, cards } = await createClass(server, ["Zoé", "Zack", "Ben"]);
  const room = await startActivity(server, host, { game: "bingo" });
  await enterRoom(server, cards[0].caller, room.code);
  const page = await phone(cards[1].link);
  await boxes(page).first().click();
  await page.getByLabel("Who is it?").fill("z");
  await expect(page.getByRole("group", { name: "Guests" }).getByRole("button")).toHaveText(["Zoé"]);
  await button(page, "Zoé").click();
  await button(page, "Mark this box").click();
  await expect(boxes(page).first()).toContainText("Zoé");
  await expect.poll(async () => (await room.view()).host.players[1].marked).toBe(1);
  await host.request("DELETE", `/seats/${cards[0].seat}`);
  await expect(boxes(page).first()).not.toContainText("Zoé");
});

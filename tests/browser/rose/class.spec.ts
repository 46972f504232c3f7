import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, expectOnOneScreen, join, openControls, test } from "../support";
import { pupils } from "../support/pupils";
import { ending, expectPattern, guessAll, key } from "./playing";

const longName = "Maximiliana Wolfeschlegelstein-Featherstonehaugh de la Tour";

const scoreOf = (screen: Page, name: string) =>
  screen.locator(".rose-scores li", { has: screen.getByText(name, { exact: true }) }).locator("strong");

const rosesOn = (screen: Page) => screen.locator(".rose-planted");

async function showScores(screen: Page) {
  await openControls(screen);
  await button(screen, "Show the scores").click();
}

async function openOwnWords(screen: Page) {
  await screen.getByRole("listitem").filter({ hasText: "Enchanted Rose" }).getByText("Host").click();
  await screen.getByRole("radio", { name: "My own words" }).check();
}

async function openRoom(screen: Page) {
  await button(screen, "Open the room").click();
  return (await screen.locator(".invitation-code").textContent()) ?? "";
}

async function sitDown(page: Page, name: string) {
  await join(page, name);
  await button(page, /^Start/).click();
  await expect(key(page, "A")).toBeEnabled();
}

test("two players work through a pasted list, and kill -9 loses nothing", async ({
  server,
  phone,
  projector,
}) => {
  const screen = await projector("./");
  await openOwnWords(screen);
  await screen.getByLabel("Your words").fill("1. rhythm\n2. Rhythm\n");
  const code = await openRoom(screen);
  await expect(screen.getByText("Every word that you win opens a rose.")).toBeVisible();
  await expectAccessible(screen);

  const [ana, ben] = [await phone(`r/${code}`), await phone(`r/${code}`)];
  await sitDown(ana, "Ana");
  await sitDown(ben, "Ben");
  await ana.keyboard.type("rh");
  await ben.keyboard.type("zy");
  await expectPattern(ana, "RH__H_");
  await expectPattern(ben, "__Y___");

  await server.kill();
  await expect(ana.locator(".banner")).toHaveText("Reconnecting… Your moves are kept.");
  await ana.keyboard.type("ytm");
  await server.start();
  await expect(ending(ana)).toContainText("That was the whole list!");
  await expectAccessible(ana);
  await expect(ben.locator(".banner")).toBeHidden();
  await ben.keyboard.type("rhtm");

  await expect(rosesOn(screen)).toHaveCount(2);
  await expect(screen.locator(".rose-thanks")).toHaveText(/Ben.+and.+Ana/);
  await showScores(screen);
  await expect(scoreOf(screen, "Ana")).toHaveText("70");
  await expect(scoreOf(screen, "Ben")).toHaveText("60");
  await expect(screen.getByText("rhythm")).toHaveCount(0);
});

test("a teacher brings a spreadsheet, a projector and thirty phones", async ({
  server,
  phone,
  projector,
}) => {
  const screen = await projector("./");
  await openOwnWords(screen);
  const sheet = "Week 12 spellings;\r\nNo.;Word\r\n1;listen\r\n2;silent\r\n3;tinsel\r\n";
  await screen
    .locator("input[type=file]")
    .setInputFiles({ name: "week 12.csv", mimeType: "text/csv", buffer: Buffer.from(sheet) });
  await expect(screen.getByText("3 words", { exact: true })).toBeVisible();
  await expectAccessible(screen);
  const code = await openRoom(screen);

  await Promise.all(
    pupils.map(async (name, place) => {
      const pupil = await server.join(code, name);
      await pupil.send({ type: "choose", category: "custom" });
      await guessAll(pupil, `${"abcdf".slice(0, 1 + (place % 5))}listen`);
    }),
  );
  const page = await phone("./");
  await page.getByLabel("Room code").fill(code);
  await page.keyboard.press("Enter");
  await sitDown(page, "Poo Face");
  await expect(button(page, /1 of 3/)).toBeVisible();
  await page.keyboard.type("listen");
  await expect(screen.locator(".rose-thanks")).toContainText("Poo Face");

  await button(screen, /^Poo Face/).click();
  await screen.getByLabel("Name").fill("Cy");
  await screen.keyboard.press("Enter");
  await expect(screen.getByText("Poo Face")).toHaveCount(0);
  await expect(screen.locator(".rose-sky")).toContainText(
    "30 roses in our garden20 more, and the butterflies will come.",
  );
  await expect(rosesOn(screen)).toHaveCount(30);
  await expect(screen.locator(".roster li")).toHaveCount(30);
  for (const [width, height] of [
    [1920, 1080],
    [1280, 720],
  ]) {
    await screen.setViewportSize({ width, height });
    for (const part of [".invitation-code", ".rose-garden", ".roster li:last-child"]) {
      await expect(screen.locator(part), `${width} × ${height}`).toBeInViewport({ ratio: 0.99 });
    }
  }
  await expectAccessible(screen);
});

test("the host adds, corrects and withdraws words; a word in play stays", async ({
  server,
  phone,
  projector,
}) => {
  const room = await server.createRoom({ game: "rose", options: { words: ["freind"] } });
  const page = await phone(room.link);
  await sitDown(page, "Ana");
  const screen = await projector(room);
  await openControls(screen);
  await button(screen, "Show and edit the words").click();

  await button(screen, "Edit “freind”").click();
  await expectAccessible(screen);
  await screen.keyboard.press("Control+a");
  await screen.keyboard.type("friend");
  await screen.getByLabel("Clue", { exact: true }).fill("pal");
  await screen.keyboard.press("Enter");
  await screen.getByLabel("Add a word").fill("1066");
  await screen.keyboard.press("Enter");
  await expect(screen.getByRole("alert")).toHaveText("“1066” has no letter from A to Z to guess.");
  await expectAccessible(screen);
  await screen.getByLabel("Add a word").fill("ox");
  await screen.getByLabel("Its clue").fill("It pulls a cart");
  await screen.keyboard.press("Enter");
  await button(screen, "Remove “ox”").waitFor();
  await button(screen, "Remove “friend”").click();
  await expect.poll(async () => (await room.view()).shared.words).toBe(1);
  expect((await room.view()).host.items.map(({ clue }) => clue)).toEqual(["pal", "It pulls a cart"]);

  await page.keyboard.type("friend");
  await expectPattern(page, "FREIND");
  await ending(page).getByRole("button", { name: "Play next" }).click();
  await expectPattern(page, "__");
  await expect(page.locator(".rose-clue")).toHaveText("Clue: It pulls a cart");
});

test("pasted lines become a word each, and a refused one stays in the box", async ({ server, projector }) => {
  const room = await server.createRoom({ game: "rose", options: { words: ["ox"] } });
  const screen = await projector(room);
  await openControls(screen);
  await button(screen, "Show and edit the words").click();
  const box = screen.getByLabel("Add a word");
  const words = async () => (await room.view()).host.items.map(({ text }) => text);
  await box.focus();
  await screen.keyboard.insertText("1. otter\n2. heron\n3. 1066\n4. red fox\n5. newt\n");
  await screen.keyboard.press("Enter");
  await expect(box).toHaveValue("1066");
  expect(await words()).toEqual(["ox", "otter", "heron", "red fox", "newt"]);
  await expect(screen.getByRole("alert")).toHaveText("“1066” has no letter from A to Z to guess.");
  await expect(screen.getByText("Bullets and numbering were removed.")).toBeVisible();

  await box.fill("Ready, steady, go\n");
  await screen.keyboard.press("Enter");
  await expect(box).toHaveValue("");
  expect((await words()).slice(5)).toEqual(["Ready, steady, go"]);
});

test("the garden shows no score; the host sees places, who gave up and what was missed", async ({
  server,
  projector,
}) => {
  const room = await server.createRoom({ game: "rose", options: { words: ["ox"] } });
  for (const [name, letters] of Object.entries({ [longName]: "ox", Christopher: "ox", Cy: "aox", Di: "a" })) {
    const pupil = await server.join(room.code, name);
    await pupil.send({ type: "choose", category: "custom" });
    await guessAll(pupil, letters);
    await pupil.send({ type: "next" });
  }
  const screen = await projector(room);
  await expect(rosesOn(screen)).toHaveCount(3);
  await expect(screen.locator(".roster li")).toHaveText([
    /^Maximiliana\D+$/,
    /^Christopher\D*$/,
    /^Cy\D*$/,
    /^Di\D*$/,
  ]);
  await showScores(screen);
  await expect(screen.locator(".rose-medal")).toHaveText(["1", "1", "3", ""]);
  await expect(screen.locator(".rose-scores li").last()).toHaveText("Di");

  // With nothing between them, 4 words and 280 points read as 4 280.
  const bud = await screen.locator(".rose-won .icon").first().boundingBox();
  const wordsEnd = await screen
    .locator(".rose-won")
    .first()
    .evaluate((won) => {
      const count = new Range();
      count.selectNode([...won.childNodes].find((node) => node instanceof Text));
      return count.getBoundingClientRect().right;
    });
  expect(bud.x).toBeGreaterThan(wordsEnd - 1);
  expect(bud.x + bud.width).toBeLessThan((await scoreOf(screen, longName).boundingBox()).x);

  await button(screen, "Show the missed words").click();
  await expect(screen.locator(".rose-tally > div")).toHaveText("oxmissed by 1 player");
  await button(screen, "Show each player’s words").click();
  await expect(screen.locator(".rose-tally > div", { hasText: "Di" }).last()).toContainText(
    "0 won, 0 lost, 1 given up",
  );
  await expectAccessible(screen);
});

test("a host with a long name plays too, on a small phone", async ({ server, phone }) => {
  const host = await server.createRoom({ game: "rose", name: longName });
  await host.send({ type: "choose", category: "countries" });
  await guessAll(host, "e");
  const page = await phone(host);
  await expect(button(page, "New game")).toBeVisible();
  await expectOnOneScreen(page);
  await openControls(page);
  await expect(scoreOf(page, longName)).toBeAttached();
  await expectAccessible(page);
});

test("in a shared room the music starts off, even for a child who turned it on at home", async ({
  server,
  phone,
}) => {
  const room = await server.createRoom({ game: "rose" });
  const page = await phone("rose");
  await button(page, "Sound").dblclick();
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
  await page.goto(room.link);
  await join(page, "Ana");
  await button(page, "Countries").click();
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
});

import type { Page } from "@playwright/test";
import { expectPattern } from "../rose/playing";
import { button, expect, expectAccessible, expectOnOneScreen, join, test } from "../support";
import { pupils } from "../support/pupils";
import {
  cardsOf,
  createClass,
  enterRoom,
  expectGame,
  nextPlayer,
  signIn,
  startActivity,
  tapPictures,
  whoIsPlaying,
} from "./playing";

const longName = "Marie-Christophine Vanderbroucke";
const rose = { game: "rose", options: { words: ["Alaska"] } };

const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name });

/** The tokens that this browser still holds. */
const heldTokens = async (page: Page) =>
  (await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]))).match(
    /(?<=token\\":\\")[^\\]+/g,
  );

test("a child gets in with a name and three pictures, and waits after five wrong tries", async ({
  server,
  phone,
}) => {
  const { host, cards } = await createClass(server, [longName, ...pupils]);
  const [child] = cards;
  const page = await phone(host.link);
  await expect(heading(page, "Nearly there!")).toBeVisible();
  await expect(page.getByText(longName)).toHaveCount(0);
  await expectAccessible(page);

  await host.send({ type: "show_names", on: true });
  await expect(button(page, longName)).toBeVisible();
  await expectAccessible(page);
  await button(page, longName).click();
  const wrong = [...child.pictures].reverse();
  for (let tries = 0; tries < 5; ++tries) {
    await tapPictures(page, wrong);
    await expect(page.getByRole("list", { name: "Your pictures" }).getByRole("img")).toHaveCount(0);
    if (tries > 0) continue;
    await expect(page.getByRole("status")).toHaveText("Not those. Try again!");
    await expectAccessible(page);
    await expectOnOneScreen(page);
  }
  await tapPictures(page, child.pictures);
  await expect(page.getByRole("timer")).toHaveText(/^(1:00|0:\d\d)$/);
  await expectAccessible(page);

  await host.send({ type: "clear_wait", seat: child.seat });
  await button(page, "My teacher has ended it").click();
  await tapPictures(page, wrong.slice(0, 1));
  await button(page, "Undo the last picture").click();
  await tapPictures(page, child.pictures);
  await expect(heading(page, `Hello, ${longName}!`)).toBeVisible();
});

test("Next player leaves nothing of the last child, and no move is lost unasked", async ({
  server,
  phone,
}) => {
  const { host, cards } = await createClass(server, ["Ana", "Ben"]);
  const [ana, ben] = cards;
  const room = await startActivity(server, host, rose);
  const anaInRoom = await enterRoom(server, ana.caller, room.code);
  const page = await phone("./");
  await page.goto(ana.link);
  await button(page, "Start guessing").click();
  await expectPattern(page, "______");
  await expect(page).toHaveURL(server.url + host.link);
  await expect.poll(() => heldTokens(page)).toHaveLength(3);
  const otherTab = await page.context().newPage();
  await otherTab.goto(host.link);
  await expect(whoIsPlaying(otherTab)).toHaveText("Ana");

  await server.kill();
  await page.keyboard.type("a");
  await nextPlayer(page);
  await expect(page.getByRole("dialog")).toContainText("1 move by Ana has not reached Parlour");
  await expectAccessible(page);
  await server.start();
  await expect(heading(page, "Tap your name")).toBeVisible();
  expect((await anaInRoom.view()).seat.hits).toEqual(["A"]);
  await expect(heading(otherTab, "Tap your name")).toBeVisible();
  await otherTab.close();

  const [door, ...others] = await heldTokens(page);
  expect(others).toEqual([]);
  await expect(server.request("GET", `rooms/${host.code}/view`, undefined, door)).rejects.toThrow(
    "members_only",
  );
  await page.goBack();
  await expect(page.locator(".recent-room")).toHaveText([/Year 3/]);
  await expect(page.getByText("Ana", { exact: false }).filter({ hasNotText: "Anagram" })).toHaveCount(0);
  await page.getByRole("link", { name: /Year 3/ }).click();
  await page.reload();
  await signIn(page, ben);
  await button(page, "Start guessing").click();
  await expectPattern(page, "______");
  await nextPlayer(page);
  await signIn(page, ana);
  await expectPattern(page, "A_A__A");
});

test("a party's guest follows the host through every game, and the projector shows the party's code", async ({
  server,
  phone,
  projector,
}) => {
  const host = await server.createRoom({ game: "group", options: { title: "Zoë is 40" } });
  const first = await startActivity(server, host, rose);
  const screen = await projector(host);
  const page = await phone(first.link, { viewport: { width: 320, height: 568 } });
  await expect(page).toHaveURL(server.url + host.link);
  await expect(heading(page, "Zoë is 40")).toBeVisible();
  await expectAccessible(page);
  await join(page, longName);
  await expectGame(page, "rose");

  for (const game of ["math", "anagrams", "bingo", "mind"]) {
    const room = await startActivity(server, host, { game });
    await expectGame(page, game);
    await expect
      .poll(async () => (await room.view()).host.seats)
      .toMatchObject([{ name: longName, online: true }]);
    await expect(whoIsPlaying(page), game).toHaveText(longName);
    await expect(page.locator("main h1")).toBeAttached();
    await expect(page.getByText("Not you?")).toHaveCount(0);
    expect((await page.locator(".bar").boundingBox()).height, game).toBeLessThan(60);
  }
  await expectAccessible(page);
  await expectGame(screen, "mind");
  await expect(screen.locator(".invitation-code")).toHaveText(host.code);
  await expect(screen.locator(".invitation-qr")).toHaveAttribute("src", new RegExp(host.code));

  await host.send({ type: "gather" });
  await expect(heading(page, `Hello, ${longName}!`)).toBeVisible();
  await expect(page).toHaveURL(server.url + host.link);
  await nextPlayer(page);
  await page.getByRole("dialog").getByRole("button", { name: "Next player" }).click();
  await expect(page.getByLabel("Your name")).toBeVisible();
});

test("a member who cannot get in is told what to do", async ({ server, phone }) => {
  const { host, cards } = await createClass(server, ["Ana", "Ben", "Cy", "Di", "Eve"], { pictures: false });
  const eve = cards[4];
  const table = await startActivity(server, host, { game: "mind" });
  for (const { caller } of cards.slice(0, 4)) await enterRoom(server, caller, table.code);
  const page = await phone(eve.link);
  await expect(heading(page, "This table is full")).toBeVisible();
  await host.send({ type: "gather" });

  await host.send({ type: "remove", seat: eve.seat });
  await expect(heading(page, "The host removed you")).toBeVisible();
  await host.send({ type: "restore", seat: eve.seat });
  await expect(heading(page, "Hello, Eve!")).toBeVisible();

  await host.send({ type: "free", seat: eve.seat });
  await expect(page.getByRole("alert")).toContainText("Ask them for your new card");
  await page.goto(eve.link);
  await expect(heading(page, "This card doesn’t work any more")).toBeVisible();
  await expect(page).toHaveURL(server.url + host.link);
  await page.goto((await cardsOf(server, host))[4].link);
  await expect(heading(page, "Hello, Eve!")).toBeVisible();

  await host.send({ type: "show_names", on: true });
  await host.request("DELETE", `/seats/${eve.seat}`);
  await expect(page.getByRole("alert").first()).toContainText("add your name if it has gone");
  await expect(page.locator(".door-names li")).toHaveText(["Ana", "Ben", "Cy", "Di"]);
  await button(page, "Cy").click();
  await expect(heading(page, "Hello, Cy!")).toBeVisible();
  await host.request("DELETE", "");
  await expect(heading(page, "This room has closed")).toBeVisible();
});

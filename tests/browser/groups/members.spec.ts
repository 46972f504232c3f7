import type { Page } from "@playwright/test";
import { gameOver, problem, typeAnswers } from "../drills/playing";
import { expectPattern } from "../rose/playing";
import {
  announcements,
  button,
  expect,
  expectAccessible,
  expectOnOneScreen,
  fetchBothLanguages,
  join,
  test,
} from "../support";
import { pupils } from "../support/pupils";
import {
  cardsOf,
  createClass,
  enterHomework,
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
const homework = (page: Page, title: string) => page.getByRole("listitem").filter({ hasText: title });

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
  for (let tries = 0; tries < 4; ++tries) {
    await tapPictures(page, wrong);
    await expect(page.getByRole("list", { name: "Your pictures" }).getByRole("img")).toHaveCount(0);
    if (tries > 0) continue;
    await expect(page.getByRole("status")).toHaveText("Not those. Try again!");
    await expectAccessible(page);
    await expectOnOneScreen(page);
  }
  await tapPictures(page, wrong);
  await expect(page.getByRole("timer")).toHaveText(/^(1:00|0:\d\d)$/);
  await button(page, "My teacher has ended it").click();
  await tapPictures(page, child.pictures);
  await expect(page.getByRole("timer")).toBeVisible();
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

  await fetchBothLanguages(page);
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

  // The room's token ends while the group's is still good.
  const entersAgain = page.waitForResponse(`**/${room.code}/seats`);
  await room.send({ type: "free", seat: anaInRoom.seat });
  await entersAgain;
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
  await expect(screen.locator(".room-button-code")).toHaveText(host.code);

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
  await table.send({ type: "lock", on: true });
  const page = await phone(eve.link);
  await expect(heading(page, "You can’t join this game yet")).toBeVisible();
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

test("homework is started with one tap, and gives way to the host's game without loss", async ({
  server,
  phone,
}) => {
  const { host, cards } = await createClass(server, ["Ana"]);
  const set = async (assignment: object) => (await host.request("POST", "/assignments", assignment)).id;
  const sevens = { operation: "multiply", max: 10, table: 7, seconds: 0 };
  await set({ title: "Sevens", game: "math", start: sevens, times: 2, due: Date.UTC(2020, 0, 10, 12) });
  const words = await set({ title: "Spellings", ...rose, times: 1 });
  const page = await phone(cards[0].link);
  await expect(homework(page, "Sevens")).toContainText("Late: it was for Friday 10 January");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Sevens" }).click();
  await expect(page.locator(".drill-card")).toContainText("0 of 2 done");
  await expect(page.locator("main :is(input, select)")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Start a round").click();
  await expect(problem(page)).toContainText("7");
  await typeAnswers(page, 1);
  await expectOnOneScreen(page);
  await button(page, "End the round").click();
  await expect(gameOver(page)).toBeVisible();
  await expect(page.locator(".drill-result")).toContainText("1 of 2 done");
  await page.locator("main").evaluate((main) => main.scrollIntoView({ block: "end" }));
  await expect(page.locator(".drill-result h1")).not.toBeInViewport();
  await expect(whoIsPlaying(page)).toBeInViewport();
  await button(page, "Back to the parlour").click();

  await page.getByRole("link", { name: "Spellings" }).click();
  await button(page, "Start guessing").click();
  await expectPattern(page, "______");
  await page.keyboard.type("al");
  await startActivity(server, host, { game: "bingo" });
  await expectGame(page, "bingo");
  await button(page, "To the parlour: 2 to do").click();
  await expect(heading(page, /^Playing now/)).toBeVisible();
  await page.getByRole("link", { name: "Spellings" }).click();
  await expectPattern(page, "ALA__A");
  await page.keyboard.type("sk");
  await expect(page.getByRole("dialog")).toContainText("All done!");
  await expectAccessible(page);

  await host.request("DELETE", `/assignments/${words}`);
  await expect(heading(page, "This homework has been taken back")).toBeVisible();
  await button(page, "Back to the parlour").click();
  await button(page, "Join in").click();
  await expectGame(page, "bingo");
});

test("the host's game waits for a homework round that is against the clock", async ({ server, phone }) => {
  const { host, cards } = await createClass(server, ["Ana"]);
  const assignment = { title: "Fives", game: "anagrams", start: { length: 5, seconds: 600 }, times: 1 };
  const { id } = await host.request("POST", "/assignments", assignment);
  const own = await enterHomework(server, cards[0].caller, id);
  const page = await phone(cards[0].link);
  await page.getByRole("link", { name: "Fives" }).click();
  await button(page, "Start a round").click();
  await expect(page.locator(".drill-play")).toBeVisible();

  await startActivity(server, host, rose);
  await expect(announcements(page)).toContainText("You’ll join it after this round.");
  await page.reload();
  await expect(announcements(page)).toContainText("You’ll join it after this round.");
  await expect(page.locator(".drill-play")).toBeVisible();
  await expect(button(page, "End the round")).toHaveCount(0);
  await (await enterRoom(server, host, own.code)).send({ type: "finish" });
  await expectGame(page, "rose");
});

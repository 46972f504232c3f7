import type { Page } from "@playwright/test";
import { animated, announcements, button, expect, join, pressByKeyboard, test } from "../support";
import {
  cardsOf,
  clearLevel,
  expectAccessibleInBothThemes,
  expectPhase,
  getReady,
  headline,
  nextCard,
  pile,
  seatPeople,
  wrongOrder,
} from "./playing";

const pressWithKeys = (page: Page, name: string) => pressByKeyboard(page, button(page, name));

async function getReadyByKeyboard(pages: Page[]) {
  for (const page of pages) {
    await expect(button(page, "I’m ready")).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expectPhase(pages, "playing");
  for (const page of pages) await expect(nextCard(page)).toBeFocused();
}

test("four players win by keyboard alone, and the projector shows no hand", async ({
  server,
  phone,
  projector,
}) => {
  test.slow();
  const room = await server.createRoom({ game: "mind" });
  const pages: Page[] = [];
  for (const name of ["Ana", "Ben", "Cleo", "Dev"])
    pages.push(await phone(await server.join(room.code, name)));
  const [ana, ben] = pages as [Page, Page];
  const screen = await projector(room);
  await expect(screen.locator(".mind-place bdi")).toHaveCount(4);
  await expectAccessibleInBothThemes(screen);
  await pressWithKeys(screen, "Start the game");

  await getReadyByKeyboard(pages);
  await ana.keyboard.down("h");
  await expect(screen.locator(".mind-seat", { hasText: "Ana" })).toContainText("hesitates");
  await expect(announcements(ben)).toContainText("Ana hesitates.");
  await expect(screen.locator(".mind-card")).toHaveCount(0);
  await expectAccessibleInBothThemes(screen);
  await ana.keyboard.up("h");
  await expect(screen.locator(".mind-seat", { hasText: "Ana" })).not.toContainText("hesitates");
  await screen.close();

  await ben.keyboard.press("s");
  await expect(headline(ana)).toHaveText("Ben called stop.");
  await getReadyByKeyboard(pages);
  await pressWithKeys(ana, "Shuriken");
  for (const page of pages.slice(1)) await pressWithKeys(page, "Throw it");
  await expect(headline(ana)).toHaveText("The shuriken flies. Level 1 cleared.");
  await expectAccessibleInBothThemes(ana);

  for (let level = 2; level <= 8; level++) {
    await expect(ana.getByRole("heading", { level: 1 })).toHaveText(`Level ${level} of 8`);
    await getReadyByKeyboard(pages);
    await clearLevel(pages);
  }
  for (const page of pages)
    await expect(page.getByRole("heading", { name: "You are of one mind." })).toBeVisible();
  await expect(announcements(ana)).toContainText("You are of one mind.");
  await expect(ana.getByText("All 8 levels cleared, with 5 lives left.")).toBeVisible();
  await expectAccessibleInBothThemes(ana);

  const { games } = await room.request("GET", "/export.json");
  expect(games).toMatchObject([{ status: "ended", result: "win" }]);
});

test("two players lose, through a shuriken, a mistake, a reload and a restart", async ({ server, phone }) => {
  test.slow();
  const ana = await phone("mind");
  await ana.getByLabel("Your name").fill("Ana");
  await button(ana, "Open a table").click();
  await expect(button(ana, "Start the game")).toBeDisabled();
  const ben = await phone(ana.url());
  await join(ben, "Ben");
  const pages = [ana, ben];
  await button(ana, "Start the game").click();

  await getReady(pages);
  const first = await wrongOrder(pages);
  const nameOf = (page: Page) => (page === ana ? "Ana" : "Ben");
  await nextCard(first.early.page).tap();
  await expect(headline(ana)).toHaveText("Too soon: a life is lost. Level 1 cleared.");
  const hadIt = `${nameOf(first.skipped.page)} had`;
  await expect(first.early.page.getByRole("list", { name: hadIt })).toHaveText(String(first.skipped.value));
  await expect(announcements(first.early.page)).toContainText(`${hadIt} ${first.skipped.value}.`);
  await expect(ana.getByRole("img", { name: "1 life" })).toBeVisible();

  await getReady(pages);
  await button(ana, "Shuriken").tap();
  await button(ben, "Throw it").tap();
  await expect(ben.getByRole("img", { name: "0 shurikens" })).toBeVisible();

  await getReady(pages);
  const hands = await cardsOf(pages);
  expect(hands).toHaveLength(2);
  await button(ben, "Stop").tap();
  await expect(headline(ana)).toHaveText("Ben called stop.");
  await ben.reload();
  await expect(headline(ben)).toHaveText("You called stop.");

  await getReady(pages);
  await server.kill();
  await server.start();
  for (const page of pages) await expect(headline(page)).toHaveText("Play was interrupted. Nothing is lost.");
  await getReady(pages);
  expect((await cardsOf(pages)).map(({ value }) => value)).toEqual(hands.map(({ value }) => value));

  await nextCard((await wrongOrder(pages)).early.page).tap();
  await expectPhase(pages, "lost");
  await expect(ben.getByText("You reached level 2 of 12.")).toBeVisible();

  await button(ben, "Replay with open hands").click();
  const replay = ben.getByRole("dialog");
  await expect(replay.locator("[data-hand=true] .mind-card")).toHaveCount(2);
  await button(ben, "Next move").click();
  await expect(replay.getByRole("list", { name: "Pile" })).toHaveText(String(first.early.value));
  await expect(replay.getByRole("list", { name: "Discarded" })).toHaveText(String(first.skipped.value));
  await ben.keyboard.press("Escape");

  await button(ana, "Play again").click();
  await expect(ben.getByRole("heading", { level: 1 })).toHaveText("Level 1 of 12");
});

test("on bad Wi-Fi a tap shows at once, and a bot keeps the seat warm", async ({ server, phone }) => {
  const [host, ...guests] = await seatPeople(server, "Ana", "Ben", "Gran");
  const ana = await phone(host);
  const ben = await phone(guests[0] ?? null);
  const gran = await phone(null);
  // Her messages wait in `stuck` for as long as it is a list.
  let stuck: (() => void)[] | null = null;
  await gran.routeWebSocket(/socket$/, (socket) => {
    const upstream = socket.connectToServer();
    socket.onMessage((message) =>
      stuck ? stuck.push(() => upstream.send(message)) : upstream.send(message),
    );
  });
  await gran.goto(guests[1]?.hostLink ?? "");
  const pages = [ana, ben, gran];
  await button(ana, "Start the game").click();
  await getReady(pages);

  await button(ana, "Hesitate").hover();
  await ana.mouse.down();
  await expect(gran.locator(".mind-seat", { hasText: "Ana" })).toContainText("hesitates");
  await ana.mouse.up();
  await expect(gran.locator("[data-state=hesitating]")).toHaveCount(0);

  const card = await nextCard(gran).innerText();
  const waiting: (() => void)[] = [];
  stuck = waiting;
  await nextCard(gran).tap();
  await expect(pile(gran)).toHaveAccessibleName(`The pile shows ${card}`);
  await expect(nextCard(gran)).toHaveAccessibleName("No cards left");
  await button(ben, "Stop").tap();
  await expectPhase([ana], "focusing");
  // A card that comes back at once needs no word.
  await gran.waitForTimeout(1000);
  stuck = null;
  for (const send of waiting) send();
  await expect(gran.locator(".toast")).toHaveText(`Your ${card} was not played.`);
  await getReady(pages);
  await expect(nextCard(gran)).toHaveText(card);
  await expect(gran.getByRole("img", { name: "3 lives" })).toBeVisible();

  await gran.goto("about:blank");
  await expect(headline(ben)).toHaveText("Gran lost the connection.");
  await expect(ben.getByText(/A bot can play for Gran in \d+ s/)).toBeVisible();
  await expectAccessibleInBothThemes(ben);
  await button(ana, "Let a bot play for Gran").click();
  await expect(ben.locator(".mind-seat", { hasText: "Gran" })).toContainText("(bot)");
  await gran.goBack();
  await expect(nextCard(gran)).toHaveText(card);
  await expect(ben.locator(".mind-seat", { hasText: "Gran" })).not.toContainText("(bot)");
  await getReady(pages);
  await clearLevel(pages);
  await expect(headline(gran)).toHaveText("Level 1 cleared.");
  await expect(gran.getByRole("img", { name: "3 lives" })).toBeVisible();
});

test("one person plays with bots after two taps, and can start over", async ({ phone }) => {
  const page = await phone("mind", animated);
  await page.getByRole("link", { name: "Play alone, with bots" }).tap();
  await button(page, "3 bots").tap();
  await expect(page.locator(".mind-seat")).toHaveCount(3);
  // Enter gets ready or plays, whichever is due, and the bots do the rest.
  await expect(async () => {
    await page.keyboard.press("Enter");
    expect(await page.getByRole("heading", { level: 1 }).innerText()).toMatch(/^Level [2-8] of 8$/);
  }).toPass({ intervals: [250], timeout: 60_000 });

  await page.reload();
  await button(page, "Start over").tap();
  await expectAccessibleInBothThemes(page);
  await page.getByRole("dialog").getByRole("button", { name: "Start over" }).tap();
  await expect(button(page, "1 bot")).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await page.goBack();
  await expect(button(page, "Open a table")).toBeVisible();
});

test("a first visit transfers at most 150 kB", async ({ firstVisit }) => {
  const bytes = await firstVisit("mind", (page) => page.locator(".mind-hero a").waitFor());
  expect(bytes).toBeLessThanOrEqual(150_000);
});

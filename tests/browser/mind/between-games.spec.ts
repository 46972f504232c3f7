import { button, expect, expectAccessible, join, openControls, showHeld, test } from "../support";
import { expectPhase, getReady, headline, nextCard, seatPeople, wrongOrder } from "./playing";

test("a latecomer is told that a game is on, watches, and sits when the host ends it", async ({
  server,
  phone,
}) => {
  const [host] = await seatPeople(server, "Ana", "Ben");
  await host.send({ type: "start" });
  const cleo = await phone(host.link);
  await expect(cleo.getByText("A game is under way.")).toBeVisible();
  await cleo.getByLabel("Your name").fill("Cleo");
  await button(cleo, "Watch").click();
  await expectPhase([cleo], "focusing");

  const ana = await phone(host);
  await openControls(ana);
  await button(ana, "End this game").click();
  await expectAccessible(ana);
  await ana
    .getByRole("dialog", { name: "End this game?" })
    .getByRole("button", { name: "End this game" })
    .click();
  await expect(ana.getByRole("dialog")).toHaveCount(0);
  await openControls(ana);
  await expect(ana.getByText("No game is under way.")).toBeVisible();

  await button(cleo, "Take a seat").click();
  await expect(cleo.locator(".mind-place bdi")).toHaveText(["Ana", "Ben", "Cleo"]);
});

test("a table outlives its creator, and greets a newcomer with the rules", async ({ server, phone }) => {
  const [host, guest] = await seatPeople(server, "Ana", "Ben");
  const pages = [await phone(host), await phone(guest)];
  const [ana, ben] = pages;
  await host.send({ type: "start" });
  for (const after of ["focusing", "lost"]) {
    await getReady(pages);
    await nextCard((await wrongOrder(pages)).early.page).click();
    await expectPhase(pages, after);
  }

  const cleo = await phone(host.link);
  await join(cleo, "Cleo");
  await expect(cleo.getByRole("heading", { level: 1 })).toHaveText("Take your places");
  await expect(cleo.locator(".mind-basics")).toBeVisible();

  await ana.close();
  // Whoever has sent a plain request counts as present for ten seconds more.
  await button(ben, "Play again").click({ timeout: 30_000 });
  await expectPhase([ben, cleo], "focusing");
});

test("an ending names a removed player, and gives a bot's card to the bot", async ({ server, phone }) => {
  const [host] = await seatPeople(server, "Ana", "Christopher");
  await host.send({ type: "start" });
  const { players } = (await host.view()).shared;
  const laid = [{ card: 41, seat: 1, stand_in: true }];
  const last = { count: 2, event: "mistake", seat: 1, laid, discarded: [{ card: 7, seat: 2 }] };
  const page = await phone(null);
  await showHeld(page, host, { phase: "lost", last, team: players, players: players.slice(0, 1) });
  await expect(page.locator(".mind-reveal p")).toHaveText(["Christopher had", "Your bot played"]);
  await expectAccessible(page);
});

test("alone, the rules come before the start, and play stops while they are read", async ({ phone }) => {
  const page = await phone("mind?alone", { viewport: { width: 320, height: 568 } });
  await expect(page.locator(".mind-basics")).toBeInViewport({ ratio: 1 });
  await button(page, "1 bot").tap();
  await button(page, "I’m ready").tap();
  await button(page, "How to play").tap();
  await expect(headline(page)).toHaveText("You called stop.");
});

test("on a small phone, the creator reads the rules before finding Start", async ({ server, phone }) => {
  const [host] = await seatPeople(server, "Ana", "Ben");
  const page = await phone(host, { viewport: { width: 320, height: 568 } });
  const start = await button(page, "Start the game").boundingBox();
  const rules = await page.locator(".mind-basics").boundingBox();
  expect(rules.y + rules.height).toBeLessThan(start.y);
});

test("once the room's record is full, the host is sent to a new table", async ({ server, phone }) => {
  const [host] = await seatPeople(server, "Ana", "Ben");
  await host.send({ type: "start" });
  const page = await phone(null);
  await showHeld(page, host, { phase: "won" }, { room: { record_full: true } });
  await expect(page.getByText("To play again, open a new table and share its code.")).toBeVisible();
  await expect(button(page, "Play again")).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Go to a new table" }).click();
  await expect(button(page, "Open a table")).toBeVisible();
});

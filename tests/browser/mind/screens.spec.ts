import { button, expect, fetchBothLanguages, inAnHour, showHeld, test } from "../support";
import {
  expectAccessibleInBothThemes,
  expectPhase,
  getReady,
  nextCard,
  seatPeople,
  wrongOrder,
} from "./playing";

const longName = "Marie-Hélène de la Tour du Pin";

async function checkDialog(page, opener) {
  await button(page, opener).click();
  await expect(page.getByRole("dialog").getByRole("heading").nth(1)).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await page.keyboard.press("Escape");
}

test("the way to the table is accessible, and the theme is remembered", async ({ server, phone }) => {
  const [host, guest] = await seatPeople(server, "Ana", longName);
  // Without a page of her own, the host would soon count as away.
  await expect(button(await phone(host), "Start the game")).toBeVisible();
  const page = await phone("mind");
  await button(page, "Open a table").waitFor();
  await expectAccessibleInBothThemes(page);
  await checkDialog(page, "How to play");

  for (const [path, landmark] of [
    [host.link, page.locator(".join-form")],
    [guest.hostLink, page.getByText("The host starts the game")],
    [host.hostLink, button(page, "Start the game")],
  ]) {
    await page.goto(path);
    await expect(landmark).toBeVisible();
    await expectAccessibleInBothThemes(page);
  }
  await checkDialog(page, /^Host controls/);

  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(26, 30, 39)");
  await button(page, "Switch to the Lantern theme").click();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(0, 12, 38)");
});

test("a game is accessible from the deal to the replay", async ({ server, phone, projector }) => {
  test.slow();
  const host = await server.createRoom({ game: "mind" });
  const ana = await phone(await server.join(host.code, "Ana"));
  const pages = [ana, await phone(await server.join(host.code, longName))];
  const screen = await projector(host);
  const check = async (phase, where) => {
    await expectPhase(where, phase);
    for (const page of where) await expectAccessibleInBothThemes(page);
  };

  await host.send({ type: "start" });
  await check("focusing", [ana]);
  await getReady(pages);
  await check("playing", [ana]);
  await nextCard((await wrongOrder(pages)).early.page).click();
  await check("focusing", [ana, screen]);
  await getReady(pages);
  await nextCard((await wrongOrder(pages)).early.page).click();
  await check("lost", [ana, screen]);
  await checkDialog(ana, "Replay with open hands");
});

test("the count before play and the vote are accessible", async ({ server, phone }) => {
  const [host] = await seatPeople(server, "Ana", longName);
  await host.send({ type: "start" });
  const page = await phone(null);
  for (const [phase, landmark] of [
    ["focusing", page.locator(".mind-countdown")],
    ["voting", button(page, "Throw it")],
  ]) {
    await showHeld(page, host, { phase, until: inAnHour() });
    await expect(landmark).toBeVisible();
    await expectAccessibleInBothThemes(page);
  }
});

test("the projector's vote and its win are accessible", async ({ server, projector }) => {
  const host = await server.createRoom({ game: "mind" });
  for (const name of ["Ana", longName]) await server.join(host.code, name);
  await host.send({ type: "start" });
  const screen = await projector(null);
  for (const [phase, landmark] of [
    ["voting", screen.getByRole("timer")],
    ["won", screen.getByRole("heading", { name: "You are of one mind." })],
  ]) {
    await showHeld(screen, host, { phase, until: inAnHour() });
    await expect(landmark).toBeVisible();
    await expectAccessibleInBothThemes(screen);
  }
});

test("a player who has lost the link is told what will happen", async ({ server, phone }) => {
  const [host] = await seatPeople(server, "Ana", longName);
  await host.send({ type: "start" });
  const page = await phone(null);
  await showHeld(page, host, { phase: "playing" });
  await expectPhase([page], "playing");
  await fetchBothLanguages(page);
  await server.kill();
  await expect(page.getByText("You are offline. Play stops as soon as the table notices.")).toBeVisible();
  await expect(page.locator(".banner")).toBeVisible();
  await expectAccessibleInBothThemes(page);
});

test("a player who was dealt no hand watches", async ({ server, phone }) => {
  const [host, , guest] = await seatPeople(server, "Ana", "Ben", longName);
  await host.send({ type: "start" });
  const page = await phone(null);
  const { players } = (await host.view()).shared;
  await showHeld(page, guest, { phase: "playing", players: players.slice(0, 2) });
  await expect(page.getByText("This game began without you. You are in the next one.")).toBeVisible();
  await expectAccessibleInBothThemes(page);
});

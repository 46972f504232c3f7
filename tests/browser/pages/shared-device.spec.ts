import type { Page } from "@playwright/test";
import { expectPattern, tracker } from "../rose/playing";
import { button, expect, expectAccessible, join, test } from "../support";

const rose = { game: "rose", options: { words: ["Alaska"] } };
const longName = "Marie-Christophine Vanderbroucke";

const nameInBar = (page: Page) => page.locator(".player-button bdi");

async function handOver(page: Page, to: string) {
  await button(page, /Not you\?$/).click();
  await button(page, to).click();
}

async function startWord(page: Page, name: string) {
  await join(page, name);
  await button(page, "Start guessing").click();
  await expectPattern(page, "______");
}

test("a tablet asks who is there, and keeps each seat that it has held", async ({ server, phone }) => {
  const room = await server.createRoom(rose);
  const page = await phone(room.link);
  await startWord(page, "Ben");
  await page.keyboard.type("a");
  await expectPattern(page, "A_A__A");

  await page.goto("./");
  await page.getByLabel("Room code").fill(room.code);
  await button(page, "Join").click();
  await expect(page.getByRole("heading", { name: "Ben, or someone else?" })).toBeVisible();
  await button(page, "Someone else").click();
  await startWord(page, longName);
  await page.reload();
  await expect(nameInBar(page)).toHaveText(longName);

  await button(page, /^Invite others/).click();
  await expect(page.getByLabel("Link to this room")).toHaveValue(server.url + room.link);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, /Not you\?$/).click();
  await expectAccessible(page);
  await button(page, "Someone else").click();
  await button(page, "I’ve already played here").click();
  await expectAccessible(page);
  await button(page, "I’m Ben").click();
  await expectPattern(page, "A_A__A");

  await room.send({ type: "remove", seat: (await room.view()).host.seats[0].seat });
  await button(page, "Join as someone else").click();
  await button(page, `I’m ${longName}`).click();
  await expectPattern(page, "______");
  expect((await room.view()).host.seats).toHaveLength(2);
});

test("moves made in a drop arrive after the tablet has changed hands, or its tab has closed", async ({
  server,
  phone,
}) => {
  const room = await server.createRoom(rose);
  const ben = await server.join(room.code, "Ben");
  await ben.send({ type: "choose", category: "custom" });
  const hits = async () => (await ben.view()).seat.hits;
  const page = await phone(ben);
  await expectPattern(page, "______");

  await page.context().setOffline(true);
  await page.locator(".banner").waitFor();
  await page.keyboard.type("a");
  await handOver(page, "Someone else");
  await page.context().setOffline(false);
  await startWord(page, "Cy");
  await expect.poll(hits).toContain("A");

  await handOver(page, "I’m Ben");
  await expectPattern(page, "A_A__A");
  await server.kill();
  await page.keyboard.type("l");
  const nextTab = await page.context().newPage();
  await page.close();
  await server.start();
  expect(await hits()).not.toContain("L");
  await nextTab.goto(room.link);
  await expect.poll(hits).toContain("L");
});

test("a seat and an unsent move that version 1.0 stored still open", async ({ server, phone }) => {
  const { code, link } = await server.createRoom(rose);
  const ben = await server.join(code, "Ben");
  await ben.send({ type: "choose", category: "custom" });
  const page = await phone("privacy");
  await page.evaluate(
    ([code, token]) => {
      const visit = { code, game: "rose", token, host: false, solo: false, name: "Ben", at: 1 };
      const guess = { type: "guess", letter: "Z", client: "0123456789abcd", n: 1 };
      localStorage.setItem("parlour/rooms", JSON.stringify([visit]));
      sessionStorage.setItem(`parlour/outbox/${code}/${token.slice(-6)}`, JSON.stringify([guess]));
    },
    [code, ben.token],
  );
  await page.goto(link);
  await button(page, "I’m Ben").click();
  await expect(tracker(page, "Petals left")).toHaveText("6");
});

test("every game names its player, in a bar of one row on a small phone", async ({ server, phone }, info) => {
  const page = await phone(null, { viewport: { width: 320, height: 568 } });
  for (const game of ["rose", "bingo", "anagrams", "math", "mind"]) {
    const room = await server.createRoom({ game });
    await page.goto((await server.join(room.code, longName)).hostLink);
    await expect(nameInBar(page), game).toHaveText(longName);
    await page.screenshot({ path: info.outputPath(`${game}.png`) });
    expect((await nameInBar(page).boundingBox()).width, game).toBeGreaterThan(60);
    expect((await page.locator(".bar").boundingBox()).height, game).toBeLessThan(60);
  }
});

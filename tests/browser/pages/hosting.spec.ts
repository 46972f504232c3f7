import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import readQr from "jsqr";
import { announcements, button, expect, expectAccessible, join, openControls, test } from "../support";
import { pupils } from "../support/pupils";

const heading = (page: Page, name: string) => page.getByRole("heading", { name });

/** What a camera would find in the invitation's picture. */
async function scanQr(page: Page) {
  const size = 200;
  const pixels = await page.locator(".invitation-qr").evaluate(async (picture: HTMLImageElement, size) => {
    await picture.decode();
    const canvas = new OffscreenCanvas(size, size).getContext("2d");
    canvas.drawImage(picture, 0, 0, size, size);
    return [...canvas.getImageData(0, 0, size, size).data];
  }, size);
  return readQr(Uint8ClampedArray.from(pixels), size, size)?.data;
}

test("the QR code joins, and the host removes, lets back in and locks", async ({
  server,
  phone,
  projector,
}) => {
  const room = await server.createRoom({ game: "rose" });
  const screen = await projector(room);
  const ana = await phone(await scanQr(screen));
  const name = "Marie-Christophine Vanderbroucke";
  await join(ana, name);
  await expect(announcements(screen)).toContainText(`${name} joined.`);

  await button(screen, `${name}, online`).click();
  await expectAccessible(screen);
  await button(screen, "Remove").click();
  await expect(heading(ana, "The host removed you")).toBeVisible();
  await expectAccessible(ana);

  await openControls(screen);
  await expectAccessible(screen);
  await button(screen, `Let back in: ${name}`).click();
  await expect(button(ana, "Countries")).toBeVisible();

  await screen.getByRole("switch", { name: "Lock the room" }).check();
  await expect(screen.getByText("Locked: nobody new can join")).toBeVisible();
  const ben = await phone(room.link);
  await join(ben, "Ben");
  await expect(ben.getByRole("alert")).toHaveText("This room is locked. Ask the host to unlock it.");
  await expectAccessible(ben);
  await screen.getByRole("switch", { name: "Lock the room" }).uncheck();
  await expect(screen.getByText("Locked: nobody new can join")).toBeHidden();
  await join(ben, "Ben");
  await expect(button(ben, "Countries")).toBeVisible();
});

test("the host's link is hidden until asked for, and works on another device", async ({
  server,
  phone,
  projector,
}) => {
  const room = await server.createRoom({ game: "rose" });
  const screen = await projector(room);
  await openControls(screen);
  await expect(screen).toHaveURL(room.link);
  await expect(screen.getByLabel("Private host link")).toBeHidden();
  await button(screen, "Show my private host link").click();
  const link = await screen.getByLabel("Private host link").inputValue();
  await expectAccessible(screen);

  const page = await phone(link.slice(0, -3));
  await expect(heading(page, "This host link doesn’t work")).toBeVisible();
  await expectAccessible(page);
  await page.goto(link);
  await openControls(page);
  await page.getByRole("switch", { name: "Lock the room" }).check();
  await expect(screen.getByRole("switch", { name: "Lock the room" })).toBeChecked();
});

test("the host downloads the results, then deletes the room", async ({ server, phone, projector }) => {
  const room = await server.createRoom({ game: "rose" });
  const guest = await phone(await server.join(room.code, "=Zoë"));
  const screen = await projector(room);
  await openControls(screen);
  const download = async (name: string) => {
    const [file] = await Promise.all([screen.waitForEvent("download"), button(screen, name).click()]);
    return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
  };
  expect(await download("Spreadsheet (CSV)")).toEqual([
    `rose-${room.code}.csv`,
    "\uFEFFname,words_won,words_lost,score,words_given_up\r\n'=Zoë,0,0,0,0\r\n",
  ]);
  expect(await download("All data (JSON)")).toEqual([
    `rose-${room.code}.json`,
    expect.stringContaining('"=Zoë"'),
  ]);

  const workbook = [`rose-${room.code}.xlsx`, expect.stringMatching(/^PK.*xl\/workbook\.xml/s)];
  await expect(screen.locator("h3:text-is('Results') ~ .row button").first()).toHaveText("Excel workbook");
  expect(await download("Excel workbook")).toEqual(workbook);

  await server.join(room.code, "Ben");
  await screen.getByRole("dialog").getByRole("button", { name: /^Ben/ }).click();
  await expect(screen.getByText("A removed player is left out of the results.")).toBeVisible();
  expect(await download("Download the results first")).toEqual(workbook);
  await button(screen, "Remove").click();
  await expect(screen.getByText("The results leave out removed players: Ben.")).toBeVisible();

  await button(screen, "Delete the room").click();
  await expectAccessible(screen);
  await button(screen, "Delete for good").click();
  await expect(heading(screen, "Pick a game")).toBeVisible();
  await expect(heading(screen, "Continue")).toBeHidden();
  await expect(heading(guest, "This room has closed")).toBeVisible();
  await expectAccessible(guest);
});

/** How far the page and its roster scroll. */
const scrolls = () =>
  [document.documentElement, document.querySelector(".roster")].map(
    (box) => box.scrollHeight - box.clientHeight,
  );

for (const [game, surname] of [
  ["anagrams", ""],
  ["math", ""],
  ["bingo", " Okonkwo"],
]) {
  test(`a whole class fits on the projector in ${game}`, async ({ server, projector }, info) => {
    const room = await server.createRoom({ game });
    const names = [...pupils, "Cy"].map((name) => name + surname);
    await Promise.all(names.map((name) => server.join(room.code, name)));
    const screen = await projector(room);
    await expect(screen.locator(".seat")).toHaveCount(30);
    await screen.locator(".projector-stage h2").waitFor();
    for (const [width, height] of [
      [1280, 720],
      [1920, 1080],
    ]) {
      await screen.setViewportSize({ width, height });
      await screen.screenshot({ path: info.outputPath(`${width}.png`), fullPage: true });
      await expect.poll(() => screen.evaluate(scrolls), `${width} × ${height}`).toEqual([0, 0]);
    }
  });
}

test("after a minute with nobody, the projector offers help", async ({ server, projector }) => {
  const room = await server.createRoom({ game: "rose" });
  const screen = await projector(null);
  await screen.clock.install();
  await screen.goto(room.hostLink);
  const help = button(screen, "Phones can’t connect?");
  await expect(screen.locator(".invitation-code")).toHaveText(room.code);
  await expect(help).toBeHidden();

  await screen.clock.runFor(200);
  await screen.clock.fastForward("01:00");
  await help.click();
  await expect(screen.getByRole("dialog")).toContainText(/same Wi-Fi.*firewall.*hotspot/);
  await expectAccessible(screen);
  await screen.keyboard.press("Escape");
  await server.join(room.code, "Ana");
  await expect(help).toBeHidden();
});

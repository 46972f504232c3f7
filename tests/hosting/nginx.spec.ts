import type { Page } from "@playwright/test";
import readQr from "jsqr";
import { test as base, expect, join } from "../browser/support";
import { behindNginx } from "./site";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: ({}, use) => behindNginx(use),
  server: ({ site }, use) => use(site.server),
});
const trusting = { ignoreHTTPSErrors: true };

/** What a camera would find in the picture. */
async function scan(page: Page) {
  const side = 300;
  const pixels = await page.locator(".invitation-qr").evaluate(async (picture, side) => {
    await picture.decode();
    const canvas = new OffscreenCanvas(side, side).getContext("2d");
    canvas.drawImage(picture, 0, 0, side, side);
    return [...canvas.getImageData(0, 0, side, side).data];
  }, side);
  return readQr(Uint8ClampedArray.from(pixels), side, side)?.data;
}

test("a player scans the projector's QR code and plays over a secure socket", async ({
  site,
  projector,
  phone,
}) => {
  const host = await site.server.createRoom({ game: "rose", options: { words: ["otter"] } });
  const link = await scan(await projector(`${site.url}/${host.hostLink}`, trusting));
  expect(link).toBe(`${site.url}/r/${host.code}`);

  const player = await phone(null, trusting);
  const replies: string[] = [];
  player.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      if (payload.includes('"result":"done"')) replies.push(socket.url());
    }),
  );
  await player.goto(link);
  await join(player, "Ana");
  await player.locator(".rose-category").first().click();
  for (const letter of "OTER") await player.getByRole("button", { name: letter, exact: true }).click();

  await expect.poll(async () => (await host.view()).host.players[0].words_won).toBe(1);
  await expect
    .poll(() => replies)
    .toContain(`${site.url.replace("https", "wss")}/api/v1/rooms/${host.code}/socket`);
});

test("a typed address leads to every game, and nothing is asked for outside the path", async ({
  site,
  phone,
}) => {
  const page = await phone(null, trusting);
  const astray: string[] = [];
  page.on("response", (response) => {
    if (!response.url().includes("/games") || response.status() >= 400) astray.push(response.url());
  });
  await page.goto(site.plainUrl);
  await expect(page).toHaveURL(`${site.url}/`);

  for (const game of ["rose", "mind", "anagrams", "math", "bingo"]) {
    await page.goto(`${site.url}/${game}`);
    await expect(page.getByRole("heading", { level: 1 })).toBeAttached();
  }
  expect(astray).toEqual([]);
});

test("Parlour explains an upload that is too large, and keeps its metrics at home", async ({
  site,
  phone,
}) => {
  const page = await phone(`${site.url}/privacy`, trusting);
  const upload = (bytes: number) =>
    page.evaluate(async (bytes) => {
      const response = await fetch("api/v1/lists", { method: "POST", body: "otter\n".padEnd(bytes) });
      return response.json();
    }, bytes);
  expect(await upload(2 << 20)).toMatchObject({ items: ["otter"] });
  expect(await upload((5 << 20) + 1)).toMatchObject({ error: { code: "too_large" } });

  expect(await page.evaluate(async () => (await fetch("metrics")).status)).toBe(404);
  expect((await fetch(`http://127.0.0.1:${site.server.port}/metrics`)).status).toBe(200);
});

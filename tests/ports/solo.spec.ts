import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { test as base, chromium, type Page } from "@playwright/test";
import { key, tracker } from "../browser/rose/playing";
import { button, expect, expectAccessible, join } from "../browser/support";
import { timeTaps } from "../browser/support/taps";
import { built, goToGame, playAlone } from "./support";

const folder = "/school/our%20games/";
const mediaTypes = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Serves files and does nothing else, not even name WebAssembly's type. */
class FileServer {
  /** The gzipped size of each file that was asked for. */
  readonly sent = new Map<string, number>();
  edit = (_name: string, bytes: Buffer): Buffer | string => bytes;
  url = "";

  private readonly server = createServer(({ url }, response) => {
    const name = url.slice(folder.length) || "index.html";
    if (!url.startsWith(folder) || !existsSync(built(`solo/${name}`))) return response.writeHead(404).end();
    const bytes = this.edit(name, readFileSync(built(`solo/${name}`)));
    this.sent.set(name, gzipSync(bytes).length);
    response
      .writeHead(200, { "Content-Type": mediaTypes[extname(name)] ?? "application/octet-stream" })
      .end(bytes);
  });

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://localhost:${(this.server.address() as AddressInfo).port}${folder}`;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

const test = base.extend<{ site: FileServer }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = new FileServer();
    await site.start();
    await use(site);
    site.stop();
  },
});

const phone = { viewport: { width: 360, height: 740 }, locale: "en-GB", reducedMotion: "reduce" } as const;
test.use({ contextOptions: phone, viewport: phone.viewport });

test.beforeEach(({ context }) => context.addInitScript(timeTaps));

const isKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

async function guessOnce(page: Page, site: FileServer) {
  await page.goto(`${site.url}#/rose`);
  await button(page, "Countries").click();
  await key(page, "A").click();
  await expect(key(page, "A")).toHaveAttribute("data-state", /hit|miss/);
}

test("after one small visit, all five games are played with no signal, and outlast the browser", async ({
  site,
  launchOptions,
}, { outputDir }) => {
  test.slow();
  let browser = await chromium.launchPersistentContext(outputDir, { ...launchOptions, ...phone });
  const faults: string[] = [];
  browser.on("weberror", (fault) => faults.push(fault.error().message));
  await browser.addInitScript(timeTaps);
  let page = await browser.newPage();
  await page.goto(site.url);
  await isKept(page);
  const bytes = [...site.sent.values()].reduce((sum, size) => sum + size);
  console.log(`The first visit is ${bytes} bytes, gzipped.`);
  expect(bytes).toBeLessThanOrEqual(700_000);
  const { errors, data } = await (await browser.newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);

  site.stop();
  await page.reload();
  await expect(page.getByText("run the free Parlour program on a computer")).toBeVisible();
  await expectAccessible(page);
  const forOthers = page
    .locator('a[href*="host"], a[href="class"], a[href="party"], .room-button')
    .or(page.getByLabel("Room code"));
  await expect(forOthers).toHaveCount(0);
  for (const [name, play] of Object.entries(playAlone)) {
    await goToGame(page, name);
    await play(page);
    await expect(forOthers).toHaveCount(0);
  }
  await goToGame(page, "Enchanted Rose");
  const total = await tracker(page, "Total").innerText();
  expect(Number(total)).toBeGreaterThan(0);
  await browser.close();

  browser = await chromium.launchPersistentContext(outputDir, { ...launchOptions, ...phone });
  page = await browser.newPage();
  // As a link that is opened in a new tab.
  await page.goto(`${site.url}rose`);
  await expect(tracker(page, "Total")).toHaveText(total);
  await goToGame(page, "Math Facts");
  await expect(page.getByText(/best/i).first()).toBeVisible();
  await goToGame(page, "Bingo");
  await page.getByRole("button", { name: "Ada Example" }).click();
  await expect(page.locator(".bingo-progress")).toHaveAttribute("data-won", "true");

  await page.goto(`${site.url}#/privacy`);
  await button(page, "Erase my solo games").click();
  await button(page, "Erase").click();
  await expect(button(page, "Erase my solo games")).toHaveCount(0);
  await goToGame(page, "Bingo");
  await join(page, "Ada Example");
  await expect(page.locator(".bingo-progress")).toHaveAttribute("data-won", "false");
  await page.goto(`${site.url}#/play2learn`);
  await expect(page.getByRole("link", { name: /Math Facts/ })).toBeVisible();
  await expect(page.getByLabel("Room code")).toHaveCount(0);
  await browser.close();
  expect(faults).toEqual([]);
});

test("a new version arrives by itself, and the game goes on", async ({ site, page }) => {
  await guessOnce(page, site);
  await isKept(page);
  site.edit = (name, bytes) => {
    if (name === "index.html") return String(bytes).replace("<body>", '<body id="new">');
    return name === "service-worker.js" ? String(bytes).replace(/[0-9a-f]{64}/, "new") : bytes;
  };
  await expect(async () => {
    await page.reload();
    await page.waitForTimeout(3000);
    expect(await page.locator("body#new").count()).toBe(1);
  }).toPass();
  await expect(key(page, "A")).toHaveAttribute("data-state", /hit|miss/);
});

for (const isTold of [true, false]) {
  test(`a second tab takes the game over, and a first that is ${isTold ? "" : "not "}told cannot fork it`, async ({
    site,
    page: first,
    context,
  }) => {
    await guessOnce(first, site);
    const second = await context.newPage();
    if (!isTold) await second.addInitScript("BroadcastChannel.prototype.postMessage = () => {}");
    await second.goto(first.url());
    await key(second, "E").click();
    await expect(key(second, "E")).toHaveAttribute("data-state", /hit|miss/);

    if (!isTold) await key(first, "O").click();
    await expect(first.getByRole("heading", { name: "Parlour is open in another tab" })).toBeVisible();
    if (isTold) await expectAccessible(first);
    await button(first, "Play here").click();
    for (const letter of isTold ? "AE" : "AEO") {
      await expect(key(first, letter)).toHaveAttribute("data-state", /hit|miss/);
    }
  });
}

test("a move that finds no space is not shown, and is played once there is some", async ({ site, page }) => {
  await guessOnce(page, site);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await key(page, "E").click();
  await expect(page.getByRole("heading", { name: /no space left/ })).toBeVisible();
  await button(page, "Try again").click();
  await expect(key(page, "E")).toHaveAttribute("data-state", /hit|miss/);
});

for (const refused of ["IDBFactory.prototype.open", "Storage.prototype.setItem"]) {
  test(`a browser that refuses ${refused} is told so`, async ({ site, page }) => {
    await page.addInitScript(`${refused} = () => { throw new DOMException("", "SecurityError"); }`);
    await page.goto(`${site.url}#/math`);
    await expect(page.getByRole("heading", { name: "This browser won’t save your games" })).toBeVisible();
  });
}

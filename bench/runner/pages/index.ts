import { type Browser, type CDPSession, chromium, type Page } from "playwright-core";
import { hostName } from "../../../tests/browser/support/server";
import { inTurn } from "../jobs";
import { anywhere } from "../machine";
import { figure, progress, table } from "../markdown";
import { median } from "../numbers";
import { startParlour } from "../parlour";
import { inCheckout } from "../program";
import { cpuLeftAlone } from "./left-alone";
import { type Visit, visits } from "./visits";

const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, locale: "en-GB" };
const slowNetwork = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const slowedTimes = 4;
const taps = 4;
const fingerDownMs = 80;
const pauseBetweenTapsMs = 400;

type Launch = () => Promise<Browser>;

interface Tap {
  shown: number;
  changed: number;
}

/** The network stays slow, so a tap that waited for the server would show it. */
async function timeTap(page: Page, devtools: CDPSession, visit: Visit, turn: number): Promise<Tap> {
  const target = visit.target(page, turn).and(page.locator(":not([aria-disabled=true])"));
  await target.scrollIntoViewIfNeeded();
  await page.waitForTimeout(pauseBetweenTapsMs);
  const box = await target.boundingBox();
  if (!box) throw new Error(`${visit.name} has nothing to tap.`);

  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.evaluate(`void (globalThis.tapMs = timeNextTap(${JSON.stringify(visit.board)}, ${x}, ${y}))`);
  // A locator's own tap would run Playwright's checks in the page, and they would be timed too.
  await Promise.all([
    devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] }),
    page.waitForTimeout(fingerDownMs),
  ]);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  return page.evaluate<Tap>("tapMs");
}

async function measure(browser: Browser, address: string, visit: Visit) {
  const context = await browser.newContext(phone);
  const page = await context.newPage();
  await page.addInitScript({ path: inCheckout("bench/runner/pages/stopwatches.js") });
  const devtools = await context.newCDPSession(page);
  let bytes = 0;
  devtools.on("Network.loadingFinished", ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", slowNetwork);

  await page.goto(`${address}/${visit.path}`, { waitUntil: "commit" });
  const playableMs = await page.evaluate<number>(`timeUntilShown(${JSON.stringify(visit.opening)})`);
  await visit.enter(page);
  await page.waitForSelector(visit.board);
  await page.waitForLoadState("networkidle");

  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowedTimes });
  const tapsMs = await inTurn(taps, (turn) => timeTap(page, devtools, visit, turn));
  await context.close();
  return { kB: bytes / 1000, playableMs, tapsMs };
}

async function rowOf(browser: Browser, address: string, visit: Visit, visitsEach: number): Promise<string[]> {
  progress(visit.name);
  const results = await inTurn(visitsEach, () => measure(browser, address, visit));
  const kB = median(results.map((result) => result.kB));
  const playableMs = median(results.map((result) => result.playableMs));
  const tapsMs = results.flatMap((result) => result.tapsMs);
  const tapMs = median(tapsMs.map(({ shown }) => shown));
  return [
    visit.name,
    figure(kB, "kB"),
    figure(playableMs / 1000, "s"),
    figure(tapMs, "ms"),
    figure(Math.max(...tapsMs.map(({ shown }) => shown)), "ms"),
    figure(median(tapsMs.map(({ changed }) => changed)), "ms"),
  ];
}

async function visitsTable(launch: Launch, address: string, visitsEach: number): Promise<string> {
  const browser = await launch();
  const rows: string[][] = [];
  for (const visit of visits) rows.push(await rowOf(browser, address, visit, visitsEach));
  await browser.close();
  return table(
    ["game", "first visit", "playable after", "a tap shows", "at the slowest", "the board changes"],
    rows,
  );
}

/** Each page has a browser to itself, so that they can all wait at once. */
async function leftAloneTable(launch: Launch, address: string): Promise<string> {
  async function cpuOn(path: string, visit?: Visit) {
    const browser = await launch();
    const page = await browser.newPage(phone);
    await page.goto(`${address}/${path}`);
    await visit?.enter(page);
    await page.waitForSelector(visit?.board ?? "h1");
    const share = await cpuLeftAlone(browser);
    await browser.close();
    return `${(100 * share).toFixed(1)}%`;
  }
  progress("pages left alone");
  const rows = await Promise.all([
    cpuOn("").then((cpu) => ["The home page", cpu]),
    ...visits.map(async (visit) => [visit.name, await cpuOn(visit.path, visit)]),
  ]);
  return table(["page left alone", "Chromium's CPU, of one core"], rows);
}

export async function pagesTable(visitsEach: number): Promise<string> {
  // Loading this looks for Chromium, which the other parts run without.
  const { default: tests } = await import("../../../tests/browser/playwright.config");
  const launch = () => chromium.launch(tests.use?.launchOptions);
  const server = await startParlour(anywhere);
  const address = `http://${hostName}:${server.port}`;
  const tables = [await visitsTable(launch, address, visitsEach), await leftAloneTable(launch, address)];
  await server.stop();
  return tables.join("\n\n");
}

import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "playwright-core";
import { sum } from "../numbers";

const aloneMs = 30_000;
const watchedMs = 10_000;

/** The share of one core that all of a browser's processes use, once its page has been left alone. */
export async function cpuLeftAlone(browser: Browser): Promise<number> {
  const devtools = await browser.newBrowserCDPSession();
  async function cpuSeconds() {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    return sum(processInfo.map(({ cpuTime }) => cpuTime));
  }
  await sleep(aloneMs);
  const before = await cpuSeconds();
  await sleep(watchedMs);
  return ((await cpuSeconds()) - before) / (watchedMs / 1000);
}

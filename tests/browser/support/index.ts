import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { type Caller, hostName, Server } from "./server";
import { timeTaps } from "./taps";

export {
  expectAccessible,
  expectContrast,
  expectNoViolations,
  expectOnOneScreen,
  fetchBothLanguages,
} from "./accessible";
export { announcements, button, draggedFile, join, openControls, pressByKeyboard, tabTo } from "./gestures";
export { Caller, Server } from "./server";
export { doubleTap, tappingEvery } from "./taps";
export { holdNews, inAnHour, showHeld } from "./views";
export { expect };

/** Motion is reduced unless a test passes this: drawing it without a graphics card is slow. */
export const animated = { reducedMotion: "no-preference" } as const;

/** Opens a path, or a caller's room as that caller, in a new browser profile. With `null`, opens nothing yet. */
export type Open = (where: string | Caller | null, options?: BrowserContextOptions) => Promise<Page>;

interface Fixtures {
  flags: string[];
  server: Server;
  open: Open;
  phone: Open;
  projector: Open;
  /** It is in French, whose words are the longer. */
  firstVisit(path: string, ready: (page: Page) => Promise<unknown>): Promise<number>;
}

function watchForFaults(context: BrowserContext, faults: string[]) {
  context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  context.on("request", (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith("http") && hostname !== hostName) faults.push(`A request to ${request.url()}`);
  });
}

export const test = base.extend<Fixtures>({
  flags: [[], { option: true }],

  server: async ({ flags }, use) => {
    const server = new Server(flags);
    try {
      await server.start();
      await use(server);
    } finally {
      await server.dispose();
    }
  },

  open: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (where, options) => {
      const context = await browser.newContext({
        baseURL: server.url,
        locale: "en-GB",
        reducedMotion: "reduce",
        ...options,
      });
      contexts.push(context);
      watchForFaults(context, faults);
      await context.addInitScript(timeTaps);
      const page = await context.newPage();
      if (where !== null) await page.goto(typeof where === "string" ? where : where.hostLink);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(faults, "errors in the pages").toEqual([]);
  },

  phone: ({ open }, use) =>
    use((where, options) =>
      open(where, { viewport: { width: 360, height: 740 }, hasTouch: true, ...options }),
    ),

  projector: ({ open }, use) =>
    use((where, options) => open(where, { viewport: { width: 1280, height: 720 }, ...options })),

  firstVisit: ({ phone }, use) =>
    use(async (path, ready) => {
      const page = await phone(null, { ...animated, locale: "fr" });
      const devtools = await page.context().newCDPSession(page);
      let bytes = 0;
      const loading = new Set<string>();
      devtools.on("Network.requestWillBeSent", ({ requestId }) => loading.add(requestId));
      devtools.on("Network.loadingFailed", ({ requestId }) => loading.delete(requestId));
      devtools.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
        loading.delete(requestId);
        bytes += encodedDataLength;
      });
      await devtools.send("Network.enable");
      await page.goto(path);
      await ready(page);
      // Fonts and backgrounds are asked for only when they are first drawn.
      await page.screenshot();
      await expect.poll(() => loading.size).toBe(0);
      return bytes;
    }),
});

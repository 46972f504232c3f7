import type { Page } from "@playwright/test";
import type { Caller } from "./server";

/** Opens a room with these fields in every view, to hold still a state that the server's clock would end. */
export async function showHeld(page: Page, caller: Caller, shared: object, otherParts: object = {}) {
  await page.goto("about:blank");
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    // Only whole parts can be rewritten.
    socket.onMessage((text) => server.send(String(text).replace(',"patches":true', "")));
    server.onMessage((text) => {
      const message = JSON.parse(String(text));
      for (const [part, fields] of Object.entries({ shared, ...otherParts }))
        if (message[part]) Object.assign(message[part], fields);
      socket.send(JSON.stringify(message));
    });
  });
  await page.goto(caller.hostLink);
}

export const inAnHour = () => Date.now() + 3_600_000;

/** From now on toasts and celebrations stay, because the page's longer timers never fire. */
export const holdNews = (page: Page) =>
  page.evaluate(() => {
    const later = window.setTimeout;
    window.setTimeout = (run, ms = 0, ...rest) => (ms < 3000 ? later(run, ms, ...rest) : 0);
  });

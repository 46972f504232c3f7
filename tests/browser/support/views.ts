import type { Page } from "@playwright/test";
import type { Caller } from "./server";

/** Opens a room with these fields in every view, to hold still a state that the server's clock would end. */
export async function showHeld(page: Page, caller: Caller, shared: object) {
  await page.goto("about:blank");
  await page.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(String(text));
      if (message.shared) Object.assign(message.shared, shared);
      socket.send(JSON.stringify(message));
    });
  });
  await page.goto(caller.hostLink);
}

export const inAnHour = () => Date.now() + 3_600_000;

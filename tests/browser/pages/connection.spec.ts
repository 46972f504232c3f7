import type { WebSocketRoute } from "@playwright/test";
import { dealt, expectPattern, key, tracker } from "../rose/playing";
import { announcements, button, expect, expectAccessible, fetchBothLanguages, join, test } from "../support";

const alaska = { game: "rose", options: { words: ["Alaska"] } };

test("where sockets are blocked, the page polls, also through a restart", async ({ server, phone }) => {
  const room = await server.createRoom(alaska);
  const page = await phone(null);
  await page.routeWebSocket(/socket/, (socket) => socket.close());
  await page.goto(room.link);
  await join(page, "Ana");
  await button(page, "Start guessing").click();
  await key(page, "A").click();
  await expectPattern(page, "A_A__A");

  await room.send({ type: "add_item", text: "Ohio" });
  await expect(button(page, /1 of 2/)).toBeVisible();

  await server.kill();
  await page.keyboard.type("zl");
  await server.start();
  await expectPattern(page, "ALA__A");
  await expect(tracker(page, "Petals left")).toHaveText("6");
});

test("where opening a socket throws, as in Safari, the page polls", async ({ server, phone }) => {
  const room = await server.createRoom(alaska);
  const page = await phone(null);
  await page.addInitScript(() => {
    window.WebSocket = new Proxy(WebSocket, {
      construct() {
        throw new DOMException("The operation is insecure.", "SecurityError");
      },
    });
  });
  await page.goto(room.link);
  await join(page, "Ana");
  await button(page, "Start guessing").click();
  await expectPattern(page, "______");

  await server.kill();
  await page.keyboard.type("a");
  await server.start();
  await expectPattern(page, "A_A__A");
});

test("offline, a tap shows at once, and is sent when the network is back", async ({ server, phone }) => {
  const page = await dealt(server, phone, ["Alaska"]);
  await fetchBothLanguages(page);
  await page.context().setOffline(true);
  await expect(announcements(page)).toContainText("Reconnecting… Your moves are kept.");
  await page.keyboard.type("az");
  await expect(key(page, "A")).toHaveAttribute("data-state", "sent");
  await expectAccessible(page);
  await expectPattern(page, "______");

  await page.context().setOffline(false);
  await expectPattern(page, "A_A__A");
  await expect(tracker(page, "Petals left")).toHaveText("6");
  await expect(page.locator(".banner")).toBeHidden();
});

test("a move whose answer was lost is resent after a reload, and counts once", async ({ server, phone }) => {
  const player = await server.createRoom({ ...alaska, solo: true });
  await player.send({ type: "choose", category: "custom" });
  const page = await phone(null);
  const results: string[] = [];
  let deaf = false;
  await page.routeWebSocket(/socket/, (socket: WebSocketRoute) => {
    socket.connectToServer().onMessage((message) => {
      const { result } = JSON.parse(String(message));
      if (result) results.push(result);
      if (!deaf) socket.send(message);
    });
  });
  await page.route("**/view?after=*", (request) => request.abort());
  await page.route("**/commands", (request) => request.abort());
  await page.goto(player.hostLink);
  await expect(key(page, "Z")).toBeEnabled();

  deaf = true;
  await page.keyboard.press("z");
  await expect.poll(() => results).toEqual(["done"]);
  await page.goto("about:blank");
  deaf = false;
  await page.goto(player.link);
  await expect.poll(() => results.slice(0, 2)).toEqual(["done", "repeat"]);
  await expect(tracker(page, "Petals left")).toHaveText("6");
});

test("a page that opens while the server is away waits, says so, and goes on", async ({ server, phone }) => {
  const room = await server.createRoom(alaska);
  const page = await phone(null);
  const held = new Promise<() => Promise<void>>((resolve) => {
    page.route("**/api/**", (request) => resolve(() => request.abort()), { times: 1 });
  });
  await page.goto(room.link);
  await expect(page.getByRole("status")).toHaveText("One moment…");
  const fail = await held;
  await fetchBothLanguages(page);
  await server.kill();
  await fail();
  await expect(page.getByRole("heading", { name: "Can’t reach Parlour" })).toBeVisible();
  await expectAccessible(page);

  await server.start();
  await expect(page.getByLabel("Your name")).toBeVisible();
});

test("a game that is slow to load shows a wait, and one that fails offers a reload", async ({ phone }) => {
  const page = await phone("./");
  await page.waitForLoadState("networkidle");
  await fetchBothLanguages(page);
  const held = [];
  await page.route("**/assets/*.js", (request) => void held.push(request));
  await page.getByRole("link", { name: "Enchanted Rose" }).click();
  await expect(page.getByRole("status")).toHaveText("One moment…");
  await expectAccessible(page);

  for (const request of held) await request.abort();
  await expect(page.getByRole("heading", { name: "That didn’t work" })).toBeVisible();
  await expectAccessible(page);
  await page.unrouteAll();
  await button(page, "Reload").click();
  await expect(button(page, "Countries")).toBeVisible();
});

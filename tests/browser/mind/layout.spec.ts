import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, expectOnOneScreen, inAnHour, showHeld, test } from "../support";
import { expectPhase, seatPeople } from "./playing";

const names = ["Ana", "Christopher", "Marie-Hélène de la Tour du Pin", "Maximilian Featherstonehaugh"];
const cards = (first: number, count: number) => Array.from({ length: count }, (_, at) => first + at);
const owned = (seat: number, values: number[]) => values.map((card) => ({ card, seat }));

const mistake = {
  count: 9,
  event: "mistake",
  seat: 2,
  laid: owned(2, [60]),
  discarded: [...owned(1, [41, 42]), ...owned(3, [43, 44]), ...owned(4, [45, 46])],
};

/** The fullest that each phase gets, with four at the table. */
const scenes = (players: { seat: number }[]) => ({
  play: { phase: "playing", pile: [40], discards: cards(10, 16) },
  mistake: { phase: "focusing", last: mistake },
  vote: { phase: "voting", until: inAnHour() },
  countdown: { phase: "focusing", until: inAnHour() },
  absence: {
    phase: "focusing",
    last: { ...mistake, event: "dropped", seat: 3, laid: [], discarded: [] },
    players: players.map((each) => ({ ...each, online: each.seat !== 3 })),
  },
});

async function expectHandOnScreen(page: Page) {
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator(".mind-rest .mind-card").last()).toBeInViewport({ ratio: 1 });
  }
}

test("a full table fits a small phone either way up, and no name is broken", async ({
  server,
  phone,
  projector,
}) => {
  const room = await server.createRoom({ game: "mind" });
  const ana = await server.join(room.code, names[0]);
  for (const name of names.slice(1)) await server.join(room.code, name);
  await room.send({ type: "start" });
  const players = (await room.view()).shared.players.map((each) => ({ ...each, cards: 8, online: true }));
  const [page, screen] = [await phone(null), await projector(null)];

  for (const [name, scene] of Object.entries(scenes(players))) {
    await test.step(name, async () => {
      const shared = { level: 8, players, ...scene };
      await showHeld(page, ana, shared, { seat: { hand: cards(70, 8) } });
      await showHeld(screen, room, shared);
      await expectPhase([page, screen], scene.phase);
      await expectOnOneScreen(page);
      await expectHandOnScreen(page);
      await expectOnOneScreen(screen, [{ width: 1280, height: 720 }]);
    });
  }
});

test("eight players fit a small phone either way up, and so does a ninth who watches", async ({
  server,
  phone,
  projector,
}) => {
  const room = await server.createRoom({ game: "mind", options: { seats: 8 } });
  const ana = await server.join(room.code, names[0]);
  for (const name of [...names.slice(1), "Grandpa Joe", "Zoë", "Mohammed", "Charlotte"])
    await server.join(room.code, name);
  const ninth = await phone(room.link, { viewport: { width: 320, height: 568 } });
  await expect(ninth.getByText("This table is full.")).toBeVisible();
  await expectAccessible(ninth);
  await ninth.getByLabel("Your name").fill("Ivo");
  await button(ninth, "Watch").click();
  await expect(ninth.getByText("Watching: Ivo")).toBeVisible();
  const screen = await projector(room);
  await expect(screen.getByRole("list", { name: "8 players" })).toBeVisible();
  await expectOnOneScreen(screen, [{ width: 1280, height: 720 }]);

  await room.send({ type: "start" });
  await expectPhase([ninth], "focusing");
  await expectOnOneScreen(ninth);
  await expectOnOneScreen(screen, [{ width: 1280, height: 720 }]);

  const players = (await room.view()).shared.players.map((each) => ({
    ...each,
    cards: 5,
    online: true,
    ready: false,
  }));
  const discarded = [1, 3, 4, 5, 6, 7, 8].flatMap((seat) => owned(seat, cards(2 * seat, 2)));
  const turnedOver = {
    ...mistake,
    laid: owned(2, [...cards(30, 20), ...cards(5, 20)]),
    discarded: [],
    cleared: 4,
    turned_over: true,
  };
  const { play, absence } = scenes(players);
  const large = {
    play,
    absence,
    mistake: { phase: "focusing", last: { ...mistake, discarded } },
    turnedOver: { phase: "focusing", blind: true, last: turnedOver },
  };
  const page = await phone(null);
  for (const [name, scene] of Object.entries(large)) {
    await test.step(name, async () => {
      await showHeld(page, ana, { level: 5, players, ...scene }, { seat: { hand: cards(70, 5) } });
      await expectPhase([page], scene.phase);
      await expectOnOneScreen(page);
      await expectHandOnScreen(page);
    });
  }
});

test("the twelve cards of the last level are all on a small phone", async ({ server, phone }) => {
  const [host] = await seatPeople(server, ...names.slice(0, 2));
  await host.send({ type: "start" });
  const page = await phone(null);
  await showHeld(page, host, { level: 12, phase: "playing" }, { seat: { hand: cards(89, 12) } });
  await expectPhase([page], "playing");
  await expectOnOneScreen(page);
  await expectHandOnScreen(page);
});

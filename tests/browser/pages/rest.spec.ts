import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { createClass, whoIsPlaying } from "../groups/playing";
import { getReady, nextCard, seatPeople } from "../mind/playing";
import { dealt, expectPattern, key } from "../rose/playing";
import { animated, expect, test } from "../support";

const restsWithinMs = 25_000;

async function expectToComeToRest(page: Page, screen: string) {
  await expect(page.locator(screen).first()).toBeVisible();
  const restless = await page.evaluate(
    (ms) =>
      document
        .getAnimations()
        .filter(({ effect }) => Number(effect.getComputedTiming().endTime) > ms)
        .map((animation: CSSAnimation) => animation.animationName),
    restsWithinMs,
  );
  expect(restless, `animations that go on beside ${screen}`).toEqual([]);
}

// A page cannot see the animations inside its pictures.
test("no style sheet or picture has an endless animation", () => {
  const source = new URL("../../../web/src/", import.meta.url);
  const files = readdirSync(source, { recursive: true, encoding: "utf8" }).filter((file) =>
    /\.(css|svg)$/.test(file),
  );
  expect(files).toContain("shell.css");
  const isEndless = (file: string) =>
    /\b(infinite|indefinite)\b/.test(readFileSync(new URL(file, source), "utf8"));
  expect(files.filter(isEndless)).toEqual([]);
});

const firstScreens = {
  rose: ".rose-game",
  anagrams: ".waiting",
  math: ".waiting",
  bingo: ".bingo-table",
};

test("the home page, and each game's room on a phone and a projector, come to rest", async ({
  server,
  phone,
  projector,
}) => {
  await expectToComeToRest(await phone("./", animated), ".home-footer");
  for (const [game, screen] of Object.entries(firstScreens)) {
    const host = await server.createRoom({ game });
    const pages = [
      await phone(await server.join(host.code, "Ana Lee"), animated),
      await projector(host, animated),
    ];
    await expectToComeToRest(pages[0], screen);
    await expectToComeToRest(pages[1], ".projector-stage > :not(.waiting)");
    for (const page of pages) await page.close();
  }
});

test("a card that is held in hesitation comes to rest, and so does a page with no server", async ({
  server,
  phone,
}) => {
  const [host, guest] = await seatPeople(server, "Ana", "Ben");
  const [ana, ben] = [await phone(host, animated), await phone(guest, animated)];
  await expectToComeToRest(ben, ".mind-lobby");
  await host.send({ type: "start" });
  await getReady([ana, ben]);
  await nextCard(ana).focus();
  await ana.keyboard.down("h");
  await expectToComeToRest(ana, "[data-hesitating=true]");
  await expectToComeToRest(ben, "[data-state=hesitating]");
  await server.kill();
  await expectToComeToRest(ben, ".banner .spinner");
});

test("a group's screens come to rest", async ({ server, phone, projector }) => {
  const { host, cards } = await createClass(server, ["Ana", "Ben"]);
  const ana = await phone(cards[0].link, animated);
  await expect(whoIsPlaying(ana)).toHaveText("Ana");
  await expectToComeToRest(ana, "h1");
  await expectToComeToRest(await projector(host, animated), "nav");
});

/** Runs in the page. Sound keeps time by the test's clock, and the page shows whether the device is open. */
function watchAudio() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      Object.defineProperty(this, "currentTime", { get: () => performance.now() / 1000 });
      this.onstatechange = () => {
        document.documentElement.dataset.audio = this.state;
      };
    }
  };
}

test("the music runs down and the audio device sleeps, until the next move", async ({ server, phone }) => {
  const page = await dealt(server, phone, ["Alaska"]);
  await page.clock.install();
  await page.evaluate(watchAudio);
  await key(page, "A").tap();
  await expectPattern(page, "A_A__A");
  await expect(page.locator("html")).toHaveAttribute("data-audio", "running");

  await page.clock.runFor(30_000);
  await expect(page.locator("html")).toHaveAttribute("data-audio", "suspended");
  await key(page, "L").tap();
  await expect(page.locator("html")).toHaveAttribute("data-audio", "running");
});

import type { Page } from "@playwright/test";
import { choose, createClass, link, row } from "../groups/playing";
import { button, expect, expectAccessible, expectOnOneScreen, type Open, test } from "../support";
import { ending, expectPattern, narrow, tapKeys, tracker, typeKeys } from "./playing";

// The fixtures fail any test in which a page asks another host for anything.

const online = { name: "online", lang: "fr-FR", localService: false, default: true };
const english = { name: "English", lang: "en-GB", localService: true };
const french = { name: "French", lang: "fr_CA", localService: true };

/** A phone with these voices, which notes what each is asked to say. */
async function phoneWith(phone: Open, voices: object[], address: string) {
  const page = await phone(null, narrow);
  await page.addInitScript((voices) => {
    const said: string[] = [];
    const speak = ({ voice, text }) => said.push(`${voice.name}: ${text}`);
    const speechSynthesis = { getVoices: () => voices, speak, cancel() {} };
    Object.defineProperty(window, "speechSynthesis", { value: speechSynthesis });
    Object.assign(window, {
      said,
      SpeechSynthesisUtterance: class {
        constructor(readonly text: string) {}
      },
    });
  }, voices);
  await page.goto(address);
  return page;
}

const said = (page: Page) => page.evaluate("said");

test("the device's own voice says the word, and a missed word comes back", async ({ server, phone }) => {
  const options = { words: [{ text: "élève", clue: "pupil" }], mode: "spell" };
  const player = await server.createRoom({ game: "rose", solo: true, options });
  const page = await phoneWith(phone, [online, english, french], player.hostLink);
  await button(page, "Start spelling").tap();
  await expect.poll(() => said(page)).toEqual(["French: élève"]);
  await expect(page.getByText("élève")).toHaveCount(0);
  await button(page, "Hear the word").tap();
  expect(await said(page)).toHaveLength(2);

  const box = page.getByLabel("Write the word");
  const { height } = await box.boundingBox();
  await box.fill("incompréhensibilités");
  await page.keyboard.type("m");
  expect(await box.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  expect((await box.boundingBox()).height).toBe(height);
  await box.clear();

  await typeKeys(page, "eleve");
  await page.keyboard.press("Enter");
  await expectPattern(page, "_l_ve");
  await expect(page.locator(".rose-headline")).toHaveText("Not “eleve”. A petal falls.");
  await expectOnOneScreen(page);
  await expectAccessible(page);

  for (const word of "abcdfg") await player.send({ type: "spell", word });
  await expect(ending(page)).toContainText("The answer: élève");
  await expectOnOneScreen(page);
  await expect(page.locator(".rose-reset")).toHaveText("Next word");
  await ending(page).getByRole("button", { name: "Retry 1 word" }).tap();
  await expect.poll(() => said(page)).toHaveLength(3);
  await tapKeys(page, "élèvv");
  await button(page, "Erase a letter").tap();
  await tapKeys(page, "e");
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) {
      addEventListener("link-mended", () => send.call(this, data));
    };
  });
  await button(page, "Check").tap();
  await expect(page.locator(".rose-headline")).toHaveText("Checking “élève”…");
  await page.evaluate(() => dispatchEvent(new Event("link-mended")));
  await expect(tracker(page, "Total")).toHaveText("70");
});

test("with no voice of its own, homework is look, cover, write, and reaches the report", async ({
  server,
  phone,
  projector,
}) => {
  const { host, cards } = await createClass(server, ["Ana"]);
  await host.request("PUT", "/lists/week", { title: "Week 1", items: [{ text: "le cœur", clue: "heart" }] });
  const desk = await projector(host);
  await link(desk, "Homework").click();
  await button(desk, "Set homework").click();
  await desk.getByText("Spelling mode and other settings").click();
  await choose(desk, "Spell the word");
  await expect(desk.locator(".dropdown p").last()).toHaveText("French (guessed)");
  await button(desk, "Set it").click();
  await expect(row(desk, "Week 1")).toContainText("0 of 1 finished");

  const page = await phoneWith(phone, [online, english], cards[0].link);
  await page.getByText("Week 1").tap();
  await button(page, "Start spelling").tap();
  await expect(page.locator(".rose-look")).toHaveText("le cœur");
  await expect(button(page, "Hear the word")).toHaveCount(0);
  await expectOnOneScreen(page);
  await expect(button(page, "Cover it and write")).toBeFocused();
  await page.keyboard.press("Enter");
  await expectPattern(page, "__ _____");
  await page.keyboard.type("le co");

  // Nothing can be copied: a second look wipes what was written.
  await button(page, "Look at the word").tap();
  await button(page, "Cover it and write").tap();
  await expect(page.getByLabel("Write the word")).toHaveValue("");
  await page.keyboard.type("le coeur\n");
  await expect(ending(page)).toContainText("You win 70 points");
  expect(await said(page)).toEqual([]);
  await expect(row(desk, "Week 1")).toContainText("1 of 1 finished");
  const report = await host.request("GET", "/report");
  expect(report.words).toMatchObject([{ word: "le cœur", right: 1, wrong: 0 }]);
});

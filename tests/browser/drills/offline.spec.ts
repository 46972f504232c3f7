import { button, expect, expectAccessible, holdNews, test } from "../support";
import { gameOver, problem, prompt, score, typeAnswers } from "./playing";

/** Opens a player's page on a link that the test can cut and mend. */
async function openOnWeakLink(phone, player) {
  const page = await phone(null);
  let isUp = true;
  let open = null;
  await page.route(/\/api\//, (route) => (isUp ? route.continue() : route.abort()));
  await page.routeWebSocket(/socket/, (socket) => {
    if (!isUp) return socket.close();
    open = socket;
    socket.connectToServer();
  });
  await page.goto(player.hostLink);
  async function cut() {
    isUp = false;
    await open.close();
  }
  function mend() {
    isUp = true;
  }
  return { page, cut, mend };
}

test("a pupil who is offline at the bell is told so then, and on the result", async ({ server, phone }) => {
  const player = await server.createRoom({ game: "math", solo: true });
  await player.send({ type: "start", operation: "divide", max: 1, table: 7, seconds: 3600 });
  for (const index of [0, 1]) await player.send({ type: "answer", index, value: 1 });
  const { page, cut, mend } = await openOnWeakLink(phone, player);
  await expect(score(page)).toHaveText("2");
  await cut();
  await typeAnswers(page, 3);
  await expect(page.locator(".banner")).toContainText("count only if they arrive before the round ends");

  // The page's clock runs on to the bell.
  await page.evaluate(() => {
    const trueNow = Date.now;
    Date.now = () => trueNow() + 3_600_000;
  });
  await expect(page.locator(".drill-bell")).toContainText("3 answers may not count");
  await expect(score(page)).toHaveText("2");
  await expectAccessible(page);

  await player.send({ type: "finish" });
  mend();
  await expect(gameOver(page)).toBeVisible();
  await expect(score(page)).toHaveText("2");
  await expect(page.getByRole("alert")).toContainText("3 answers arrived after the round had ended");
});

test("answers given offline stay out of the next round", async ({ server, phone }) => {
  const player = await server.createRoom({ game: "math", solo: true });
  // Its one fact is 7 ÷ 7, so an old answer would be right again.
  const start = { type: "start", operation: "divide", max: 1, table: 7, seconds: 0 };
  await player.send(start);
  const { page, cut, mend } = await openOnWeakLink(phone, player);
  await problem(page).waitFor();
  await cut();
  await typeAnswers(page, 2);
  await player.send({ type: "finish" });
  await player.send(start);
  await holdNews(page);
  mend();
  await expect(page.locator(".toast")).toHaveText("2 answers from the last round arrived too late to count.");
  await expect(score(page)).toHaveText("0");
  expect((await player.view()).seat.score).toBe(0);
});

test("a Skip pressed offline stays out of the next round", async ({ server, phone }) => {
  const player = await server.createRoom({ game: "anagrams", solo: true });
  await player.send({ type: "start", length: 4, seconds: 0 });
  const { page, cut, mend } = await openOnWeakLink(phone, player);
  await prompt(page).waitFor();
  await cut();
  await button(page, "Skip").tap();
  await player.send({ type: "finish" });
  await player.send({ type: "start", length: 5, seconds: 0 });
  const { word } = (await player.view()).seat;
  mend();
  await expect(prompt(page)).toHaveText(/^.{5}$/);
  // Commands are judged in order, so the answer to this one comes after the Skip's.
  await page.getByLabel("Your anagram").fill(word);
  await page.keyboard.press("Enter");
  await expect(page.locator(".anagrams-news")).toContainText("the word you were given");
});

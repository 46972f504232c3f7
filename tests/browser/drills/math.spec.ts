import {
  animated,
  announcements,
  button,
  expect,
  expectAccessible,
  expectOnOneScreen,
  pressByKeyboard,
  tabTo,
  tappingEvery,
  test,
} from "../support";
import { gameOver, problem, score, solution, typeAnswers } from "./playing";

test("Math Facts is played by keyboard alone, and a best is kept and beaten", async ({ open }) => {
  const page = await open("play2learn");
  await expect(page).toHaveTitle(/Play2Learn/);
  await pressByKeyboard(page, page.getByRole("link", { name: "Math Facts" }));
  await tabTo(page, page.getByRole("radio", { name: "Addition" }));
  await page.keyboard.press("ArrowRight");
  await expect(page.getByLabel("Maximum number")).toHaveValue("10");
  await expect(page.getByLabel("Time", { exact: true })).toHaveValue("30");
  await tabTo(page, page.getByLabel("Time", { exact: true }));
  await page.keyboard.press("End");
  await pressByKeyboard(page, button(page, "Go"));

  await expect(page.getByLabel("Your answer")).toBeFocused();
  await expect(announcements(page)).toContainText(/\d+ minus \d+/);
  const first = await solution(page);
  await page.keyboard.type((first === "7" ? "8" : "7").repeat(first.length));
  await expect(page.getByText("Not quite")).toBeVisible();
  await expect(score(page)).toHaveText("0");
  await page.keyboard.press("Escape");
  await typeAnswers(page, 2);
  await pressByKeyboard(page, button(page, "End the round"));
  await expect(gameOver(page)).toBeFocused();
  await expect(announcements(page)).toContainText("You have 2 points.");

  await pressByKeyboard(page, button(page, "Play Again"));
  await expect(page.getByRole("radio", { name: "Subtraction" })).toBeChecked();
  await expect(page.getByText("Your best: 2")).toBeVisible();
  await pressByKeyboard(page, button(page, "Go"));
  await typeAnswers(page, 3);
  await pressByKeyboard(page, button(page, "End the round"));
  await expect(page.locator(".drill-result")).toContainText("New personal best!Your old best was 2.");
  await expectAccessible(page);
  await pressByKeyboard(page, page.getByRole("link", { name: "Back to Start Screen" }));
  await expect(page).toHaveURL(/\/play2learn$/);
});

test("an Enter after an answer does not press the button that was used last", async ({ open }) => {
  const page = await open("math");
  await button(page, "Go").click();
  await expect(page.getByLabel("Your answer")).toBeFocused();
  await button(page, "Sound").click();
  await typeAnswers(page, 1);
  await page.keyboard.press("Enter");
  await typeAnswers(page, 1);
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");

  for (const digit of await solution(page)) await button(page, digit).click();
  await expect(score(page)).toHaveText("3");
  await expect(page.getByLabel("Your answer")).toBeFocused();
});

test("Math Facts is played by buttons alone, and the heat map shows what was missed", async ({ phone }) => {
  const page = await phone("play2learn");
  await page.getByRole("link", { name: "Math Facts" }).tap();
  await page.getByRole("radio", { name: "Division" }).tap();
  await page.getByLabel("Times table").selectOption("7");
  await page.getByLabel("Time", { exact: true }).selectOption("No clock");
  await expectAccessible(page);
  await button(page, "Go").tap();

  await expect(page.getByLabel("Your answer")).toHaveAttribute("inputmode", "none");
  await expect(button(page, "0")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await expectOnOneScreen(page);
  for (const points of ["1", "2", "3"]) {
    await expect(problem(page)).toContainText("÷ 7");
    const digits = await solution(page);
    for (const _ of digits) await button(page, digits.startsWith("9") ? "8" : "9").tap();
    await button(page, "Clear").tap();
    for (const digit of digits) await button(page, digit).tap();
    await tappingEvery(page, 150, () => button(page, digits.at(-1)).tap());
    await expect(score(page)).toHaveText(points);
    await expect(page.getByLabel("Your answer")).toHaveValue("");
  }
  await button(page, "End the round").tap();
  const missedOnce = page.getByRole("cell", { name: /^Missed lately, [\d.]+ s, 1 miss$/ });
  await expect(missedOnce).toHaveCount(3);
  await expect(page.getByRole("heading", { name: "Worth practising" })).toBeVisible();
  await expectAccessible(page);

  await button(page, "Play Again").tap();
  await expect(page.getByLabel("Times table")).toHaveValue("7");
  await button(page, "My heat map").tap();
  await expect(missedOnce).toHaveCount(3);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, "Practise my slow facts").tap();
  await button(page, "End the round").tap();
  await expect(page.getByText("Division by 7, up to 10 · slow facts")).toBeVisible();
  await page.getByRole("link", { name: "Back to Start Screen" }).tap();
  await expect(page.getByRole("heading", { name: "Play2Learn" })).toBeVisible();
});

test("a maximum of 0 says what to change, in French too", async ({ phone }) => {
  const page = await phone("math", { ...animated, locale: "fr" });
  await page.getByLabel("Nombre maximal").fill("0");
  await button(page, "C’est parti").tap();
  await expect(page.getByRole("alert")).toHaveText("Choisissez un nombre maximal de 1 à 100.");
  await expectAccessible(page);
  await page.getByLabel("Nombre maximal").fill("100");
  await button(page, "C’est parti").tap();
  await expect(page.getByLabel("Votre réponse")).toBeVisible();
});

test("a miss is timed from before a reload, and a fact never solved is on the heat map", async ({
  server,
  phone,
}) => {
  const player = await server.createRoom({ game: "math", solo: true });
  await player.send({ type: "start", operation: "divide", max: 1, table: 7, seconds: 0 });
  const { starts_at } = (await player.view()).shared;
  const page = await phone(null);
  // The server says that the problem came up 20 s ago, as it would to a page that was reloaded then.
  await page.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      socket.send(String(text).replace(`"opened_at":${starts_at}`, `"opened_at":${starts_at - 20_000}`));
    });
  });
  await page.goto(player.hostLink);
  await button(page, "8").tap();
  await button(page, "End the round").tap();
  await expect(page.getByRole("cell", { name: "Missed lately, not solved yet, 1 miss" })).toBeVisible();
  const { facts } = await player.request("POST", "/queries", { type: "heat_map" });
  expect(facts[0].ms).toBeGreaterThan(15_000);
});

/** Types digits, and gives the problem and the score as the very next frame draws them. */
async function drawnAfter(digits) {
  for (const key of digits) {
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    await new Promise(requestAnimationFrame);
  }
  const text = (selector) => document.querySelector(selector).textContent;
  return { problem: text(".math-sum h2"), score: Number(text(".drill-score strong")) };
}

test("on a slow link the next problem needs no wait, and the scores agree at the bell", async ({
  server,
  phone,
}) => {
  const player = await server.createRoom({ game: "math", name: "Ana" });
  const page = await phone(null);
  let delayed = 0;
  await page.routeWebSocket(/socket/, (near) => {
    const far = near.connectToServer();
    const slowly = (to) => (message) => setTimeout(() => to.send(message), 300, delayed++);
    near.onMessage(slowly(far));
    far.onMessage(slowly(near));
  });
  await page.goto(player.hostLink);
  await expect(button(page, "Go")).toBeVisible();
  await player.send({ type: "start", operation: "multiply", max: 12, seconds: 10 });

  let points = 0;
  // Stopping well short leaves a busy machine time to deliver the last answer.
  while (Number(await page.getByRole("timer").innerText()) > 4 && points < 8) {
    const before = await problem(page).innerText();
    const drawn = await page.evaluate(drawnAfter, await solution(page));
    expect(drawn.score).toBe(++points);
    expect(drawn.problem).not.toBe(before);
  }
  await expect(gameOver(page)).toBeVisible();
  await expect(score(page)).toHaveText(String(points));
  expect((await player.view()).seat.score).toBe(points);
  expect(points).toBeGreaterThan(0);
  expect(delayed).toBeGreaterThan(points);
});

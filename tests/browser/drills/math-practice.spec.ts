import { button, expect, expectAccessible, expectOnOneScreen, pressByKeyboard, test } from "../support";
import { gameOver, problem, score, solution, typeAnswers } from "./playing";

const inScript = (digits: string, zero: string) =>
  digits.replace(/\d/g, (digit) => String.fromCharCode(zero.charCodeAt(0) + Number(digit)));

test("a stuck child is shown the answer, meets the fact again, and finds it on the result", async ({
  phone,
}) => {
  const page = await phone("math");
  await page.getByRole("radio", { name: "Multiplication" }).tap();
  await page.getByLabel("Maximum number").fill("١٢");
  await page.getByText("More options").tap();
  await page.getByRole("switch", { name: /Made to measure/ }).tap();
  for (const name of ["6", "7"]) await page.getByRole("checkbox", { name, exact: true }).tap();
  await page.getByLabel("Number of problems").selectOption("10");
  await expectAccessible(page);
  await button(page, "Go").tap();

  const [fact, answer] = [await problem(page).innerText(), await solution(page)];
  for (const digit of ["9", "5"]) {
    await expect(button(page, "Show me")).toBeHidden();
    await page.keyboard.type(digit.repeat(answer.length));
    await expect(page.getByLabel("Your answer")).toHaveValue(digit.repeat(answer.length));
  }
  await expect(button(page, "Show me")).toBeVisible();
  await expectOnOneScreen(page);
  await pressByKeyboard(page, button(page, "Show me"));
  await expect(page.getByLabel("Your answer")).toBeFocused();
  await page.reload();
  await expect(page.getByText(`Type ${answer} to go on.`)).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.type(answer);
  await expect(problem(page)).not.toHaveText(fact);
  await expect(score(page)).toHaveText("0");

  const met = [];
  for (let points = 1; points <= 9; points++) {
    await expect(problem(page)).toContainText("×");
    met.push(await problem(page).innerText());
    await page.keyboard.insertText(inScript(await solution(page), points % 2 ? "０" : "٠"));
    await expect(score(page)).toHaveText(String(points));
  }
  expect(met.slice(2, 8)).toContain(fact);
  await expect(gameOver(page)).toBeVisible();
  await expect(page.getByText("with 6 and 7, up to 12 · made to measure · 10 questions")).toBeVisible();
  await expect(page.locator(".math-missed strong")).toHaveText([`${fact} = ${answer}`]);
  await expect(page.locator(".math-missed")).toContainText("You tried 9");
  await expectAccessible(page);
  await button(page, "Play Again").tap();
  await expect(page.getByText("Your best: 9")).toBeVisible();
});

test("Show me comes after ten seconds without a miss", async ({ server, phone }) => {
  const player = await server.createRoom({ game: "math", solo: true });
  await player.send({ type: "start", operation: "add", max: 10, seconds: 0 });
  const page = await phone(null);
  // The server says that the problem came up 8 s ago.
  await page.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      socket.send(String(text).replace(/(?<="opened_at":)\d+/, (time) => String(Number(time) - 8000)));
    });
  });
  await page.goto(player.hostLink);
  await expect(button(page, "Show me")).toBeVisible();
});

test("the check is set on a projector, and whoever finishes first waits for the others", async ({
  server,
  phone,
  projector,
}) => {
  const room = await server.createRoom({ game: "math" });
  const screen = await projector(room.hostLink);
  const page = await phone(await server.join(room.code, "Ana"));
  await phone(await server.join(room.code, "Ben"));
  await screen.getByText("More options").click();
  await screen.getByRole("switch", { name: /Times tables check/ }).click();
  await screen.getByLabel("Time for each").selectOption("60");
  await button(screen, "Go").click();

  await expect(page.getByRole("timer")).toHaveAccessibleName(/\d+ seconds left/);
  await expect(
    screen.getByRole("heading", { name: "Times tables check · 25 questions · 60 s each" }),
  ).toBeVisible();
  await expectOnOneScreen(page);
  await typeAnswers(page, 25);
  await expect(page.getByRole("heading", { name: "All done!" })).toBeVisible();
  await expect(screen.getByText("1/2")).toBeVisible();
  await expectAccessible(page);
  await button(screen, "End the round").click();
  await expect(gameOver(page)).toBeVisible();
});

test("a problem whose time is up moves on by itself", async ({ server, phone }) => {
  const player = await server.createRoom({ game: "math", solo: true });
  const page = await phone(player.hostLink);
  await expect(button(page, "Go")).toBeVisible();
  const facts = [{ a: 9, operation: "multiply", b: 4 }];
  await player.send({ type: "start", facts, count: 2, seconds_each: 1 });
  await expect(page.locator(".math-missed strong")).toHaveText(["9 × 4 = 36"]);
  expect((await player.view()).seat).toMatchObject({ score: 0, passed: 2 });
});

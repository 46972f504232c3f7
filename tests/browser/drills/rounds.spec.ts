import { readFileSync } from "node:fs";
import {
  button,
  expect,
  expectAccessible,
  expectOnOneScreen,
  inAnHour,
  join,
  openControls,
  showHeld,
  test,
} from "../support";
import { pupils } from "../support/pupils";
import { anagramsOf, gameOver, longNames, problem, score, typeAnswers, work } from "./playing";

const lanes = (page) => page.getByRole("list", { name: "Leaders" }).getByRole("listitem");

test("a class shares its problems and its bell, and the projector shows the leaders", async ({
  phone,
  projector,
}) => {
  test.slow();
  const screen = await projector("math?host");
  await button(screen, "Open the room").waitFor();
  await expectAccessible(screen);
  await button(screen, "Open the room").click();
  await screen.getByLabel("Time", { exact: true }).selectOption("10 min");
  const ana = await phone(screen.url());
  await join(ana, "Ana");
  await expect(ana.getByText("You’re in, Ana!")).toBeVisible();

  await button(screen, "Go").click();
  const first = await problem(ana).innerText();
  await typeAnswers(ana, 1);
  const ben = await phone(screen.url(), { locale: "fr" });
  await join(ben, "Ben");
  await expect(problem(ben)).toHaveText(first);
  await typeAnswers(ben, 2);
  await expect(lanes(screen)).toHaveText([/1\s*Ben\s*2/, /2\s*Ana\s*1/]);

  await screen.getByRole("switch", { name: "Show the leaders" }).click();
  await expect(lanes(screen)).toHaveCount(0);
  await expectAccessible(screen);
  await screen.getByRole("switch", { name: "Show the leaders" }).click();
  await button(screen, "End the round").click();
  await expect(screen.getByRole("heading", { name: "3 points together!" })).toBeVisible();
  await expect(lanes(ana)).toHaveText([/Ben/, /Ana you/]);
  await expect(gameOver(ben)).toBeVisible();
  await expect(ana.locator(".drill-over").getByRole("button").last()).toHaveText("Wait for the next round");
  await expect(button(ana, "Play Again")).toHaveCount(0);

  const download = screen.waitForEvent("download");
  await screen.getByRole("button", { name: /CSV/ }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/Ben,1,2,add.*\s+Ana,1,1,add/);
  await openControls(screen);
  await screen.getByRole("dialog").locator("[aria-expanded]").click();
  await expectAccessible(screen);
  await screen.keyboard.press("Escape");
  await button(screen, "Class heat map").click();
  await expect(screen.getByRole("cell", { name: /Quick|Steady|Slow|Missed/ }).first()).toBeVisible();
  await expectAccessible(screen);
});

test("a reload keeps the score and the clock, on a device that is an hour wrong", async ({
  server,
  phone,
}) => {
  const player = await server.createRoom({ game: "math", name: "Ana" });
  const page = await phone(null);
  await page.addInitScript(() => {
    const trueNow = Date.now;
    Date.now = () => trueNow() + 3_600_000;
  });
  await page.goto(player.hostLink);
  await player.send({ type: "start", operation: "mixed", max: 20, seconds: 99 });
  await typeAnswers(page, 3);
  const open = await problem(page).innerText();

  await page.reload();
  await expect(score(page)).toHaveText("3");
  await expect(problem(page)).toHaveText(open);
  const { ends_at } = (await player.view()).shared;
  const shown = async () => Number(await page.getByRole("timer").innerText());
  const error = async () => Math.abs((await shown()) - Math.ceil((ends_at - Date.now()) / 1000));
  await expect.poll(error).toBe(0);
  const before = await shown();
  await expect.poll(shown).toBeLessThan(before);
});

const drills = {
  math: {
    start: { operation: "mixed", max: 12 },
    answer({ problems: [{ index, a, operation, b }] }) {
      return { type: "answer", index, value: work(a, operation, b) };
    },
  },
  anagrams: {
    start: { length: 5, vocabulary: "everyday" },
    answer: ({ word, found }) => ({ type: "guess", word: anagramsOf(word)[found.length] }),
  },
};

test("ties share the podium, and the projector shows no zero and no last place", async ({
  server,
  projector,
}) => {
  const host = await server.createRoom({ game: "math" });
  const names = [...longNames, ...pupils.slice(0, 12)];
  const scores = [4, 3, ...Array(10).fill(2), 1, 0];
  const players = [];
  for (const name of names) players.push(await server.join(host.code, name));
  // After a restart nobody is online, so the last pupil, who sends nothing, is absent.
  await server.kill();
  await server.start();
  const screen = await projector(host);
  await host.send({ type: "start", operation: "divide", max: 1, table: 7, seconds: 0 });
  await expect(screen.getByText("Who will score first?")).toBeVisible();
  await expect.poll(async () => (await host.view()).shared.phase).toBe("playing");
  for (const [at, points] of scores.entries()) {
    await players[at].send({ type: "miss", index: 0 });
    for (let index = 0; index < points; index++) await players[at].send({ type: "answer", index, value: 1 });
  }
  await expect(lanes(screen).locator(".drill-medal")).toHaveText([..."1233333333"]);
  await expect(screen.getByText("and 2 more with the same score")).toBeVisible();

  await host.send({ type: "finish" });
  const steps = screen.getByRole("list", { name: "Podium" }).getByRole("listitem");
  await expect(steps.locator("strong")).toHaveText(["1", "2", "3"]);
  await expect(steps.locator("bdi")).toHaveText(names.slice(0, 12));
  await expect(lanes(screen)).toHaveCount(0);
  await expectAccessible(screen);
  await openControls(screen);
  await button(screen, "Everyone’s score").click();
  await expect(lanes(screen)).toHaveCount(14);
  await expect(screen.getByText(`Absent: ${names[14]}.`)).toBeVisible();
});

for (const [game, { start, answer }] of Object.entries(drills)) {
  test(`130 players behind one address race at ${game}, and every answer counts`, async ({ server }) => {
    const host = await server.createRoom({ game });
    const names = Array.from({ length: 130 }, (_, number) => `Pupil ${number}`);
    const players = await Promise.all(names.map((name) => server.join(host.code, name)));
    await host.send({ type: "start", ...start, seconds: 0 });
    await expect.poll(async () => (await host.view()).shared.phase).toBe("playing");

    for (let wave = 0; wave < 3; wave++) {
      const views = await Promise.all(players.map((player) => player.view()));
      const replies = await Promise.all(players.map((player, at) => player.send(answer(views[at].seat))));
      expect(replies.map(({ result }) => result)).toEqual(names.map(() => "done"));
    }
    await host.send({ type: "finish" });
    const { rounds } = await host.request("GET", "/export.json");
    expect(rounds[0].players.map(({ score }) => score)).toEqual(names.map(() => 3));
  });

  test(`each moment of a round of ${game} is accessible`, async ({ server, phone, projector }) => {
    const host = await server.createRoom({ game });
    const ana = await server.join(host.code, longNames[0]);
    const [page, screen] = [await phone(ana), await projector(host)];
    const expectBoth = async (onPhone, onProjector) => {
      await expect(page.locator(onPhone)).toBeVisible();
      await expectAccessible(page);
      await expect(screen.locator(onProjector)).toBeVisible();
      await expectAccessible(screen);
    };
    const holdBoth = async (shared) => {
      await showHeld(page, ana, shared);
      await showHeld(screen, host, shared);
    };
    await expectBoth(".drill-lobby", ".drill-hall-lobby");

    await host.send({ type: "start", ...start, seconds: 600 });
    await holdBoth({ phase: "countdown", starts_at: inAnHour() });
    await expectBoth(".drill-countdown", ".drill-countdown");

    await expect.poll(async () => (await host.view()).shared.phase).toBe("playing");
    await ana.send(answer((await ana.view()).seat));
    await holdBoth({});
    await expectBoth(".drill-dashboard", ".drill-hall-race");
    await showHeld(page, ana, { ends_at: Date.now() });
    await expect(page.locator(".drill-bell")).toBeVisible();
    await expectAccessible(page);

    await host.send({ type: "finish" });
    await expectBoth(".drill-result", ".drill-finale");
  });

  test(`a host who plays ${game} too has accessible controls`, async ({ server, phone }) => {
    const host = await server.createRoom({ game, name: longNames[0] });
    await server.join(host.code, longNames[1]);
    const page = await phone(host);
    await page.locator(".drill-go").waitFor();
    await expectAccessible(page);
    await host.send({ type: "start", ...start, seconds: 600 });
    await expect(page.locator(".drill-dashboard")).toBeVisible();
    await expectAccessible(page);
    await expectOnOneScreen(page);
    await openControls(page);
    await expect(page.getByRole("dialog").getByRole("button", { name: "End the round" })).toBeVisible();
    await expectAccessible(page);
  });

  test(`a first visit to ${game} transfers at most 150 kB`, async ({ firstVisit }) => {
    expect(await firstVisit(game, (page) => page.locator(".drill-go").waitFor())).toBeLessThanOrEqual(
      150_000,
    );
  });
}

import { button, expect, expectAccessible, expectNoViolations, holdNews, test } from "../support";
import { boxes, mark } from "./playing";

const longNames = [
  "Christopher Featherstonehaugh",
  "Maximiliane Schwarzenberger",
  "Anne-Charlotte de La Rochefoucauld",
  "Oluwadamilola Adeyemi-Okonkwo",
  "Konstantinos Papadopoulos",
  "Venkataraman Subramaniam",
  "Bartholomew Montgomery",
];

test("the largest card, its celebration and its printed sheets are accessible", async ({
  server,
  phone,
  projector,
}) => {
  const stories = ["A gravi une montagne", "Collectionne les photographies", "Is extraordinarily patient"];
  const facts = Array.from({ length: 25 }, (_, number) => `${stories[number % 3]} ${number}`);
  const room = await server.createRoom({ game: "bingo", options: { facts, size: 5 } });
  const ada = await server.join(room.code, longNames[0]);
  const [page, screen] = [await phone(ada), await projector(room)];
  await expect(boxes(page)).toHaveCount(25);
  await expectAccessible(page);

  await button(screen, "Print cards").waitFor();
  for (const each of [page, screen]) await holdNews(each);
  for (let cell = 0; cell < 5; cell++) await mark(page, cell, longNames[cell]);
  for (const each of [page, screen]) {
    await expect(each.locator(".bingo-celebration")).toBeVisible();
    await expectAccessible(each);
  }

  await screen.evaluate(() => {
    window.print = () => {};
  });
  await button(screen, "Print cards").click();
  await screen.getByLabel("How many cards?").fill("1");
  await screen.keyboard.press("Enter");
  await expect(screen.locator(".bingo-printed")).toHaveCount(1);
  await expectAccessible(screen);
  await screen.emulateMedia({ media: "print" });
  await expect(screen.locator(".bingo-printed")).toBeVisible();
  await expectNoViolations(screen);
});

test("long names and long answers fit the race, a checked card and the reveal", async ({
  server,
  phone,
  projector,
}) => {
  const story = "I once cycled from Lisbon to Helsinki with my grandmother and a sourdough starter. ".repeat(
    3,
  );
  const facts = Array.from({ length: 9 }, (_, number) => `${number} ${story}`.slice(0, 200)).flatMap((text) =>
    longNames.slice(0, 3).map((owner) => ({ text, owner })),
  );
  const title = "Welcome evening for the new families of Willow Grove";
  const room = await server.createRoom({ game: "bingo", options: { facts, size: 3, title } });
  const guests = [];
  for (const name of longNames) guests.push(await server.join(room.code, name));
  const screen = await projector(room, { viewport: { width: 1920, height: 1080 } });
  const balloons = screen.locator(".bingo-race li");
  for (const cell of [0, 1, 2]) await guests[0].send({ type: "mark", cell, on: true });
  await guests[0].send({ type: "note", cell: 0, text: longNames[1] });
  await expect(balloons, "nobody is shown with a zero").toHaveCount(1);
  for (const guest of guests) await guest.send({ type: "mark", cell: 0, on: true });
  await expect(screen.getByText("1 more guest has marked 1 too.")).toBeVisible();
  await expectAccessible(screen);

  await room.send({ type: "reveal" });
  await expect(screen.getByRole("definition")).toHaveCount(4);
  const overflow = () =>
    [document.documentElement, document.querySelector("dl")].map(
      (box) => box.scrollHeight - box.clientHeight,
    );
  await expect.poll(() => screen.evaluate(overflow)).toEqual([0, 0]);
  await expectAccessible(screen);
  await button(screen, "Check a card").click();
  await expect(boxes(screen).first()).toContainText("Right:");
  await expectAccessible(screen);

  const page = await phone(guests[0]);
  await expect(page.getByText("You got 1 of 9 right.")).toBeVisible();
  await expectAccessible(page);
});

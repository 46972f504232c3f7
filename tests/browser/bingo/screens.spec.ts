import { button, expect, expectAccessible, expectNoViolations, holdNews, test } from "../support";
import { boxes, mark } from "./playing";

test("the largest card, its celebration and its printed sheets are accessible", async ({
  server,
  phone,
  projector,
}) => {
  const facts = Array.from({ length: 25 }, (_, number) => `Has lived in ${number + 2} different houses`);
  const room = await server.createRoom({ game: "bingo", options: { facts, size: 5 } });
  const ada = await server.join(room.code, "Ada Example");
  const [page, screen] = [await phone(ada), await projector(room)];
  await expect(boxes(page)).toHaveCount(25);
  await expectAccessible(page);

  await button(screen, "Print cards").waitFor();
  for (const each of [page, screen]) await holdNews(each);
  for (let cell = 0; cell < 5; cell++) await mark(page, cell, `Guest ${cell}`);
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

import { button, expect, expectAccessible, showHeld, test } from "../support";
import { getReady, headline, nextCard, pile, wrongOrder } from "./playing";

test("a win offers the blind game, whose mistake shows only when the pile is turned over", async ({
  server,
  phone,
  projector,
}) => {
  const room = await server.createRoom({ game: "mind" });
  const pages = [];
  for (const name of ["Ana", "Ben"]) pages.push(await phone(await server.join(room.code, name)));
  const winners = await projector(null);
  await showHeld(winners, room, { phase: "won", level: 12, lives: 2 });
  await expect(button(winners, "Play blind")).toBeVisible();
  await button(winners, "Play blind").click();
  await getReady(pages);

  const { early, skipped } = await wrongOrder(pages);
  const { page } = skipped;
  await nextCard(early.page).click();
  await expect(pile(page)).toHaveAccessibleName("1 card lies face down");
  await expect(pile(page)).toHaveText("");
  expect((await room.view()).shared).toMatchObject({
    phase: "playing",
    pile: [null],
    lives: 2,
    last: { laid: [] },
  });
  expect((await room.request("GET", "/export.json")).games[0].moves).toEqual([]);
  await expectAccessible(page);

  await nextCard(page).click();
  await expect(headline(page)).toHaveText("Turning the pile over…");
  await expect(headline(page)).toHaveText("Out of order: a life is lost. Level 1 cleared.");
  await expect(page.locator(".mind-turned li")).toHaveText([
    `${early.value}`,
    `${skipped.value}out of order`,
  ]);
  await expect(page.getByRole("img", { name: "1 life" })).toBeVisible();
  await expect(button(page, "I’m ready")).toBeFocused();
  await expectAccessible(page);
});

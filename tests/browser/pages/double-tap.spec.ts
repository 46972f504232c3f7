import { problem, score, solution } from "../drills/playing";
import { cardsOf, clearLevel, getReady, nextCard, seatPeople } from "../mind/playing";
import { dealt, ending, expectPattern, key, tracker } from "../rose/playing";
import { button, doubleTap, expect, tappingEvery, test } from "../support";

test("a double tap on Play next guesses no letter, and quick taps on two keys guess both", async ({
  server,
  phone,
}) => {
  const page = await dealt(server, phone, ["ab", "ba"]);
  await key(page, "A").tap();
  await tappingEvery(page, 50, () => key(page, "B").tap());
  await doubleTap(ending(page).getByRole("button", { name: "Play next" }), async () => {
    await expectPattern(page, "__");
    await expect(key(page, "A")).toBeEnabled();
  });
  await page.keyboard.type("ab");
  await expect(ending(page)).toBeVisible();
  await expect(tracker(page, "Petals left")).toHaveText("7");
});

test("a double tap plays one card in The Mind", async ({ server, phone }) => {
  const pages = [];
  for (const person of await seatPeople(server, "Ana", "Ben")) pages.push(await phone(person));
  await button(pages[0], "Start the game").click();
  await getReady(pages);
  await clearLevel(pages);
  await getReady(pages);

  const [{ page }] = await cardsOf(pages);
  const [, second] = await cardsOf([page]);
  const secondIsNext = () => expect(nextCard(page)).toHaveText(String(second.value));
  await doubleTap(nextCard(page), secondIsNext);
  // A card leaves the hand as it is tapped, before the server answers.
  await secondIsNext();
});

test("a keypad takes the same digit twice, however fast", async ({ server, phone }) => {
  const player = await server.createRoom({ game: "math", solo: true });
  // Every answer is a double: 11, 22 and so on.
  await player.send({ type: "start", operation: "multiply", table: 11, max: 9 });
  const page = await phone(player);
  await expect(problem(page)).toContainText("11");
  await tappingEvery(page, 50, async () => {
    for (const digit of await solution(page)) await button(page, digit).tap();
  });
  await expect(score(page)).toHaveText("1");
});

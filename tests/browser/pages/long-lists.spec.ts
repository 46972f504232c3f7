import { button, draggedFile, expect, expectAccessible, holdNews, openControls, test } from "../support";
import { pupils } from "../support/pupils";

test("a long list is shown a page at a time, and can be searched", async ({ phone }) => {
  const page = await phone("bingo?host");
  const facts = Array.from({ length: 60 }, (_, number) => `Has read ${number + 2} books`);
  await page.getByLabel("Your facts").fill([...facts, "Likes crème brûlée"].join("\n"));
  const rows = page.locator(".list-rows > li");
  await expect(rows).toHaveCount(50);
  await expectAccessible(page);
  await button(page, "Show more (11 left)").click();
  await expect(rows).toHaveCount(61);

  await page.getByRole("searchbox").fill("CREME");
  await expect(rows).toHaveText([/Likes crème brûlée/]);
  await page.getByRole("searchbox").fill("custard");
  await expect(page.getByText("Nothing in the list matches that.")).toBeVisible();
  await expectAccessible(page);

  const dataTransfer = await draggedFile(page, "list.csv", "text/csv", "");
  await page.getByLabel("Your facts").dispatchEvent("dragover", { dataTransfer });
  await expect(page.getByText("Drop your list here")).toBeVisible();
  await expectAccessible(page);
});

test("a form's long question is shown whole, and another column can be chosen", async ({ phone }) => {
  const page = await phone("rose?host");
  await page.getByRole("radio", { name: "My own words" }).check();
  const question = "Which animal would you most like to meet on our trip?";
  await page.getByLabel("Your words").fill(`Word\t${question}\nriver\totter\npond\tnewt`);
  const rows = page.locator(".list-row-text");
  await expect(rows).toHaveText(["river", "pond"]);
  await page.getByLabel("Column to use").selectOption(question);
  await expect(rows).toHaveText(["otter", "newt"]);
  await expect(page.locator(".dropdown .input").first()).toHaveText(question);
  await expectAccessible(page);
});

test("the host finds one player in a crowd", async ({ server, projector }) => {
  const room = await server.createRoom({ game: "rose" });
  const names = ["Zébulon", ...pupils.flatMap((name) => [name, `${name} Two`])];
  for (const name of names) await server.join(room.code, name);
  await room.send({ type: "remove", seat: 1 });
  const screen = await projector(room);
  await openControls(screen);
  const controls = screen.getByRole("dialog");
  await expect(controls).toContainText(`and ${names.length - 40} others`);
  await expectAccessible(screen);

  await screen.getByLabel("Find a player").fill("zebu");
  await expect(controls.locator(".roster > li")).toHaveText([/Zébulon/]);
  await holdNews(screen);
  await button(screen, "Let back in: Zébulon").click();
  await screen.getByRole("searchbox").fill("Quentin the Ninth");
  await expect(controls).toContainText("Nobody has that name.");
  await expectAccessible(screen);
  await expect(controls.locator(".toast")).toContainText("Zébulon");
});

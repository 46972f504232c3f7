import { button, expect, expectAccessible, test } from "../support";

const chooseFile = (page, name: string, buffer: Buffer) =>
  page.locator(".list-file input").setInputFiles({ name, mimeType: "text/plain", buffer });

test("a term's words are mended, turned round and saved a week at a time", async ({ server, phone }) => {
  const host = await server.createRoom({ game: "group", options: { title: "4B", members: ["Ana"] } });
  const page = await phone(host, { viewport: { width: 320, height: 640 } });
  await page.getByRole("link", { name: "Lists" }).tap();
  await button(page, "New list").tap();

  // In Windows-1250. As æ, the one accent makes sense in Windows-1252 too.
  const term = `Week 1:\npas - dog\nWeek 2:\npe\xE6 - stove\nvoda - ${"very ".repeat(41)}wet\nsol - salt`;
  await chooseFile(page, "term.txt", Buffer.from(term, "latin1"));
  const words = page.locator(".list-row-text");
  await expect(words).toHaveText(["voda", "pas", "peæ", "sol"]);
  await expect(page.locator(".list-count")).toHaveText("3 items");
  await expect(page.locator(".list-row-warning")).toHaveText(/Over 200 characters/);
  await page.getByLabel("Do letters look wrong?").selectOption("Central European (Windows-1250)");
  await page.getByRole("radio", { name: "Week 2" }).tap();
  await expect(words).toHaveText(["voda", "peć", "sol"]);
  await expectAccessible(page);

  await button(page, "Swap words and clues").tap();
  await page.getByRole("button", { name: /^Edit “very/ }).tap();
  await page.getByRole("textbox", { name: /^Edit “very/ }).fill("water");
  await page.keyboard.press("Enter");
  await page.reload();
  await button(page, "New list").tap();
  await expect(words).toHaveText(["water", "stove", "salt"]);
  await button(page, "Save the list").tap();
  await expect(page.getByRole("dialog")).toBeHidden();

  const [{ id }] = (await host.view()).host.lists;
  expect((await host.request("GET", `/lists/${id}`)).items).toEqual([
    { text: "water", clue: "voda" },
    { text: "stove", clue: "peć" },
    { text: "salt", clue: "sol" },
  ]);
});

test("a school's export gives whole names, and namesakes are told apart", async ({ server, phone }) => {
  const host = await server.createRoom({ game: "group", options: { title: "4B", members: ["Ana"] } });
  const page = await phone(host);
  await page.getByRole("link", { name: "Members" }).tap();
  await button(page, "Add names").tap();
  const register = "Pupil ID,Surname,Forename\n1,Sample,Ben\n2,Dubois,Chloé\n3,Sample,Ben";
  await chooseFile(page, "register.csv", Buffer.from(register));
  const names = page.locator(".list-row-text");
  await expect(page.locator(".list-row-warning")).toHaveText([/more than once/, /more than once/]);
  await page.getByLabel("Column to use").selectOption("Forename");
  await expect(names).toHaveText(["Ben", "Chloé", "Ben"]);
  await page.getByLabel("Column to use").selectOption("Forename + Surname");
  await button(page, "Edit “Ben Sample”").last().tap();
  await page.getByRole("textbox", { name: "Edit “Ben Sample”" }).fill("Ben J Sample");
  await page.keyboard.press("Enter");
  await expect(names).toHaveText(["Ben Sample", "Chloé Dubois", "Ben J Sample"]);
  await expect(page.getByText("more than once")).toHaveCount(0);
});

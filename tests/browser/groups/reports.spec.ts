import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { longNames } from "../drills/playing";
import { guessAll } from "../rose/playing";
import { button, type Caller, expect, expectAccessible, type Server, test } from "../support";
import { pupils } from "../support/pupils";
import { createClass, enterHomework, heading, link, printed, region } from "./playing";
import { inventYear } from "./year";

const cells = (rows: Locator) => rows.locator("th, td");
const rowsOf = (part: Locator) => part.locator("tbody tr");

async function homeworkRoom(server: Server, host: Caller, member: Caller, homework: object) {
  const { id } = await host.request("POST", "/assignments", { title: "Homework", times: 1, ...homework });
  return enterHomework(server, member, id);
}

async function playWord(server: Server, host: Caller, member: Caller, word: string, letters: string) {
  const room = await homeworkRoom(server, host, member, { game: "rose", options: { words: [word] } });
  await room.send({ type: "choose", category: "custom" });
  await guessAll(room, letters);
}

test("a teacher sees who has played and what was missed, in the period that she chooses", async ({
  server,
  projector,
  phone,
}) => {
  const { host, cards } = await createClass(server, ["Ana", "Ben", "Chloé"], {
    time_zone: "Pacific/Auckland",
  });
  const [ana, ben] = cards.map(({ caller }) => caller);
  const page = await projector(host);
  await link(page, "Reports").click();
  await expect(heading(page, "Nobody has played yet")).toBeVisible();

  await playWord(server, host, ana, "cat", "CAT");
  await playWord(server, host, ana, "rhythm", "ABCDEFG");
  const start = { facts: [{ a: 7, operation: "multiply", b: 8 }], seconds: 0 };
  const sums = await homeworkRoom(server, host, ana, { game: "math", start });
  await sums.send({ type: "start", ...start });
  await expect.poll(async () => (await sums.view()).shared.phase).toBe("playing");
  for (const value of [54, 54, 63]) await sums.send({ type: "miss", index: 0, value });
  await sums.send({ type: "answer", index: 0, value: 56, ms: 1500 });
  await sums.send({ type: "finish" });
  await playWord(server, host, ben, "rhythm", "ABCDEFG");

  // The page has stayed open.
  await expect(page.locator(".report-figures li")).toHaveText([
    "2 of 3 have played",
    "4 sittings",
    "29% right: 2 of 7 answers",
  ]);
  await expect(cells(rowsOf(region(page, "Words missed")))).toHaveText(["rhythm", "2", "0", "2"]);
  await expect(page.locator(".report-members tbody th")).toHaveText(["Ana", "Ben"]);
  await expect(page.locator(".report-absent")).toHaveText("Chloé");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Spreadsheet (CSV)").click(),
  ]);
  const sheet = readFileSync(await download.path(), "utf8");
  expect(sheet).toContain("rhythm");

  await region(page, "Words missed").getByRole("button", { name: "Practise these" }).click();
  await expect(page.getByRole("dialog").locator(".host-items li")).toHaveText("rhythm");
  await button(page, "Set it").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect((await host.view()).host.assignments.at(-1).members).toHaveLength(3);

  await link(page, "Ana").click();
  await expect(heading(page, "Ana")).toBeFocused();
  await expect(cells(rowsOf(region(page, "Words missed")))).toHaveText(["rhythm", "1", "0"]);
  await expect(region(page, "Homework").locator("li")).toHaveText([
    /0 of 1 done, due /,
    "Homework 0 of 1 done",
    ...Array(3).fill("Homework 1 of 1 done"),
  ]);
  const facts = region(page, "Number facts missed");
  await expect(cells(rowsOf(facts))).toHaveText(["7 × 8 = 56", "3", "1", "54 (2), 63"]);
  await expect(page.getByRole("cell", { name: /^Missed in at least 1 try in 4, .* 3 misses/ })).toHaveCount(
    2,
  );
  await expectAccessible(page);

  // The day is the class's, in Auckland, and its last moment is in the period.
  await page.getByLabel("Period").selectOption("Choose dates");
  await page.getByLabel("First day").fill("2024-04-06");
  const [asked] = await Promise.all([
    page.waitForRequest(/&to=/),
    page.getByLabel("Last day").fill("2024-04-07"),
  ]);
  expect(Object.fromEntries(new URL(asked.url()).searchParams)).toEqual({
    tz: "Pacific/Auckland",
    from: String(Date.parse("2024-04-06T00:00+13:00")),
    to: String(Date.parse("2024-04-08T00:00+12:00")),
  });
  await expect(heading(page, "Nothing played in this period")).toBeVisible();
  await page.getByLabel("Last day").fill("2024-04-05");
  await expect(page.getByRole("alert")).toHaveText("The last day is before the first.");
  await page.getByLabel("Period").selectOption("Last 4 weeks");
  await expect(rowsOf(facts)).toHaveCount(1);

  await host.send({ type: "remove", seat: ana.seat });
  await link(page, "Everyone").click();
  await expect(page.locator(".report-members tbody th")).toHaveText(["Ana (removed)", "Ben"]);
  await expect(page.locator(".report-figures li").first()).toHaveText("2 of 3 have played");
  await link(page, "Ana").click();

  await host.request("DELETE", `/seats/${ana.seat}`);
  await expect(page.getByText("That person is no longer in the group.")).toBeVisible();
  await expect(page.locator(".report-members tbody th")).toHaveText(["Ben"]);

  // A child who has only missed is shown no zero.
  const own = await phone(cards[1].link);
  await expect(own.locator(".progress p")).toHaveText(/^You have played once\. Get a word or a sum right/);
  await playWord(server, host, ben, "cat", "CAT");
  await own.reload();
  await expect(own.locator(".progress-total")).toHaveText("1 right answer so far");
});

test("a full year is accessible, shows absence as gaps, and prints on one page for a member", async ({
  server,
  projector,
  phone,
}) => {
  const names = [longNames[1], ...pupils.slice(0, 8)];
  const title =
    "The Year 3 and Year 4 class of the primary school by the old mill, which meets in the upstairs room";
  const { host, cards } = await createClass(server, names, { title, time_zone: "UTC" });
  const homework = { title, game: "rose", options: { words: ["cat"] }, times: 10, due: Date.UTC(2999, 0, 1) };
  for (let piece = 0; piece < 5; piece++) await host.request("POST", "/assignments", homework);
  const page = await projector(null);
  await inventYear(page, names);
  await page.goto(host.hostLink);
  await link(page, "Reports").click();
  await expect(heading(page, "Who has played")).toBeVisible();
  await expectAccessible(page);

  await link(page, names[0]).click();
  // Five weeks of 52 are missing, in three places.
  await expect(page.locator(".report-shares circle")).toHaveCount(47);
  await expect(page.locator(".report-shares .report-line line")).toHaveCount(43);
  await expect(page.locator(".report-games li").filter({ hasText: "Bingo" })).toHaveText(/Bingo 1 sitting$/);

  await button(page, "Show all 350").click();
  await expect(rowsOf(region(page, "Words missed"))).toHaveCount(350);
  // French is the longer.
  await page.locator(".bar > button[lang]").click();
  const cut = "Les 12 plus souvent ratés, sur 350 mots ratés.";
  for (const format of ["A4", "Letter"]) {
    const sheets = await printed(page, format);
    expect(sheets, format).toHaveLength(1);
    for (const part of [names[0], "necessary", "word11", "Division", cut]) expect(sheets[0]).toContain(part);
    for (const part of ["neccessary", "pour le 1er janv.", "Les 4 derniers sur 5."])
      expect(sheets[0]).toContain(part);
    expect(sheets[0]).not.toContain("word12");
  }
  await page.close();

  const own = await phone(null);
  await inventYear(own, names);
  await own.goto(cards[0].link);
  await expect(
    own.getByRole("img", { name: /Last week: \d+ right answers\. This week: \d+ right answers\.$/ }),
  ).toBeVisible();
  await expectAccessible(own);
});

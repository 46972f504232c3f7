import { execFileSync } from "node:child_process";
import { expect, expectAccessible, test } from "../support";

const stories = {
  Latin:
    "I once cycled from Lisbon to Helsinki with my GRANDMOTHER, a tent and an extraordinarily patient sourdough starter, Herbert",
  Arabic:
    "سافرت مرة بالدراجة من لشبونة إلى هلسنكي مع جدتي وخيمة صغيرة، وتعلمت في الطريق كيف أخبز الخبز وأصطاد السمك وأغني بثلاث لغات مختلفة",
  Japanese:
    "祖母と一緒に自転車でリスボンからヘルシンキまで旅をしたことがあります。途中でパンの焼き方と魚の釣り方を覚え、三つの言語で歌えるようになりました。雨の日はテントの中でチェスをして、晴れた日は朝から晩までペダルをこぎ続けました。いちばんの思い出です。",
};

/** Sixteen facts, from 15 to 120 characters. */
const factsFrom = (story: string) => Array.from({ length: 16 }, (_, n) => story.slice(0, 15 + n * 7));

/** What is wrong with each fact as it is drawn. This runs in the page. */
function faultsIn(facts: Element[], smallest: number) {
  return facts.flatMap((fact) => {
    const text = fact.firstChild as Text;
    const range = new Range();
    range.selectNodeContents(text);
    const [ink, box] = [range.getBoundingClientRect(), fact.parentElement.getBoundingClientRect()];
    const below = fact.nextElementSibling?.getBoundingClientRect().bottom ?? box.bottom;
    const brokenWords = [...text.data.matchAll(/[\p{Script=Latin}\p{Script=Arabic}]+/gu)].filter((word) => {
      // After a soft hyphen, the first letter's boxes include the hyphen on the line above.
      range.setStart(text, word.index + Number(text.data[word.index - 1] === "\u00ad"));
      range.setEnd(text, word.index + word[0].length);
      const pieces = [...range.getClientRects()];
      return pieces.length > 1 && pieces.reduce((sum, { width }) => sum + width, 0) < fact.clientWidth - 1;
    });
    const faults = {
      small: Number.parseFloat(getComputedStyle(fact).fontSize) < smallest,
      spilt: ink.left < box.left || ink.right > box.right || ink.top < box.top || ink.bottom > below,
      clipped: getComputedStyle(fact).webkitLineClamp !== "none",
      broken: brokenWords.length > 0,
    };
    return Object.keys(faults).flatMap((fault) => (faults[fault] ? `${fault}: ${text.data}` : []));
  });
}

test("facts of up to 120 characters fit at 360 px, in 12 px or more", async ({ server, phone }, info) => {
  const page = await phone(null);
  for (const [script, story] of Object.entries(stories)) {
    const facts = factsFrom(story);
    expect(facts[15]).toHaveLength(120);
    const room = await server.createRoom({ game: "bingo", options: { facts } });
    await page.goto((await server.join(room.code, "Ada Example")).hostLink);
    const drawn = page.locator(".bingo-box .bingo-fact");
    await expect(drawn).toHaveCount(16);
    await expect.poll(() => drawn.evaluateAll(faultsIn, 12), script).toEqual([]);
    await page.screenshot({ path: info.outputPath(`${script}.png`), fullPage: true });
  }
});

test("a fact that cannot fit is cut short, and whole once opened", async ({ server, phone }) => {
  const endless = stories.Japanese.repeat(2).slice(0, 200);
  const room = await server.createRoom({
    game: "bingo",
    options: { facts: [endless, ...factsFrom(stories.Latin).slice(1)] },
  });
  const page = await phone(await server.join(room.code, "Ada Example"));
  const drawn = page.locator(".bingo-box .bingo-fact");
  await expect.poll(() => drawn.evaluateAll(faultsIn, 12)).toContain(`clipped: ${endless}`);
  await drawn.getByText(endless).click();
  await expect(page.getByRole("heading", { name: endless })).toBeVisible();
});

test("printing gives exactly so many cards, none split across pages", async ({ server, projector }, info) => {
  const facts = [...factsFrom(stories.Latin).slice(1), "<b>Bold</b>"];
  const title = "Welcome evening for the new families of Willow Grove";
  const host = await projector(await server.createRoom({ game: "bingo", options: { facts, title } }));
  // A PDF stands in for the browser's own dialog, which a test cannot close.
  await host.evaluate(() => {
    window.print = () => console.log("print");
  });
  await host.getByRole("button", { name: "Print cards" }).click();
  const count = host.getByLabel("How many cards?");
  await count.fill("501");
  await count.press("Enter");
  await expect(host.getByRole("alert")).toHaveText("Choose a number from 1 to 500.");
  await expectAccessible(host);

  for (const { cards, perPage, format, pages } of [
    { cards: 1, perPage: 1, format: "A4", pages: [1] },
    { cards: 7, perPage: 1, format: "Letter", pages: [1, 1, 1, 1, 1, 1, 1] },
    { cards: 1, perPage: 2, format: "A4", pages: [1] },
    { cards: 7, perPage: 2, format: "Letter", pages: [2, 2, 2, 1] },
  ]) {
    await host.getByRole("radio", { name: String(perPage) }).check();
    await count.fill(String(cards));
    await Promise.all([
      host.waitForEvent("console", (line) => line.text() === "print"),
      count.press("Enter"),
    ]);
    const path = info.outputPath(`${cards}-by-${perPage}.pdf`);
    await host.pdf({ path, format });

    const sheets = execFileSync("pdftotext", [path, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
    for (const part of [/Name/g, /Willow\sGrove/g, /<b>Bold<\/b>/g, /No\. \d/g]) {
      expect(
        sheets.map((sheet) => sheet.match(part)?.length),
        `${part} on each page`,
      ).toEqual(pages);
    }
    await host.emulateMedia({ media: "print" });
    await expect(host.getByRole("main", { includeHidden: true })).toBeHidden();
    // A font that arrives now has the facts fitted again.
    await host.evaluate(() => document.fonts.dispatchEvent(new Event("loadingdone")));
    expect(await host.locator(".bingo-printed-boxes .bingo-fact").evaluateAll(faultsIn, 9)).toEqual([]);
    await host.emulateMedia({ media: null });
  }
});

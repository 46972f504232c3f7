import { button, expect, expectAccessible, expectOnOneScreen, test } from "../support";
import { ending, expectPattern, narrow, pasteList, tapKeys, tracker, typeKeys } from "./playing";

/** For each clue: the word, the keys that win it, the same as they are typed, and the word as it then shows. */
const lists = {
  Spanish: {
    keys: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
    fonts: [],
    words: { child: ["niño", "NIÑO", "niño", "NIÑO"], tree: ["árbol", "ARBOL", "árbol", "ÁRBOL"] },
  },
  Polish: {
    keys: "AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ",
    fonts: ["young-serif-latin-ext"],
    words: { turtle: ["żółw", "ŻÓŁW", "żółw", "ŻÓŁW"], goose: ["gęś", "GĘŚ", "gęś", "GĘŚ"] },
  },
  Turkish: {
    keys: "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ",
    fonts: ["young-serif-latin-ext"],
    words: { light: ["ışık", "IŞK", "ışk", "IŞIK"], cow: ["inek", "İNEK", "inek", "İNEK"] },
  },
  Greek: {
    keys: "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    fonts: ["literata-greek"],
    words: { dog: ["σκύλος", "ΣΚΥΛΟ", "ςκυλο", "ΣΚΎΛΟΣ"], cat: ["γάτα", "ΓΑΤ", "γάτ", "ΓΆΤΑ"] },
  },
  Russian: {
    keys: "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
    fonts: ["literata-cyrillic"],
    words: { hedgehog: ["ёжик", "ЁЖИК", "ёжик", "ЁЖИК"], tea: ["чай", "ЧАЙ", "чай", "ЧАЙ"] },
  },
  Arabic: {
    keys: "ءابةتثجحخدذرزسشصضطظعغفقكلمنهوىي",
    fonts: ["noto-naskh-arabic"],
    words: { lion: ["أسد", "اسد", "أسد", "أسد"], school: ["مدرسة", "مدرسة", "مدرسة", "مدرسة"] },
  },
};

for (const [language, { keys, fonts, words }] of Object.entries(lists)) {
  test(`a list in ${language} is pasted, and won by touch and by keyboard`, async ({ phone }) => {
    const page = await phone(null, narrow);
    const fetched = new Set<string>();
    page.on("request", (request) => {
      const font = /(young-serif-latin-ext|literata-\w+|noto-naskh-arabic|frank-ruhl).*woff2/.exec(
        request.url(),
      );
      if (font) fetched.add(font[1]);
    });
    await page.goto("rose?host");
    const lines = Object.entries(words).map(([clue, [word]]) => `${word} = ${clue}`);
    await pasteList(page, lines.join("\n"));
    await expect(page.getByRole("img", { name: "The players’ keyboard" })).toHaveText(keys);
    await expect(page.locator(".dropdown p").last()).toHaveText(`${language} (guessed)`);
    await button(page, "Play these alone").tap();
    await button(page, /^Start/).tap();

    for (const isByTouch of [true, false]) {
      await expect(page.locator(".rose-game")).toHaveAttribute("data-phase", "ready");
      const clue = (await page.locator(".rose-clue").textContent()).replace("Clue: ", "");
      const [, tapped, typed, shown] = words[clue];
      await expectPattern(page, "_".repeat(shown.length));
      if (isByTouch) await expectOnOneScreen(page);
      await (isByTouch ? tapKeys(page, tapped) : typeKeys(page, typed));
      await expectPattern(page, shown);
      if (isByTouch) await ending(page).getByRole("button", { name: "Play next" }).tap();
    }
    await expect(tracker(page, "Total")).toHaveText("140");
    expect([...fetched]).toEqual(fonts);

    for (const part of [".rose-cell", ".rose-key"]) {
      const [first, second] = [
        await page.locator(part).nth(0).boundingBox(),
        await page.locator(part).nth(1).boundingBox(),
      ];
      expect(first.x > second.x, `${part} starts from the right`).toBe(language === "Arabic");
    }
  });
}

test("the preview follows the host's choices, and says what to change", async ({ phone }) => {
  const page = await phone("rose?host");
  const keyboard = page.getByRole("img", { name: "The players’ keyboard" });
  await pasteList(page, "école\nélève");
  await page.getByLabel("Language of the words").selectOption({ label: "Danish" });
  await expect(keyboard).toContainText("DEFGHIJKLMNOPQRSTUVWXYZÆØÅ");
  await page.getByText("Spelling mode and other settings").click();
  await page.getByRole("switch", { name: "Accents count" }).check();
  await page.getByRole("switch", { name: "Small letters" }).check();
  await page.reload();
  await expect(keyboard).toContainText("deèéf");

  await page.getByLabel("Language of the words").selectOption({ index: 0 });
  await page.getByLabel("Your words").fill("熊猫\n老虎");
  await expect(page.locator(".alert")).toContainText("“熊猫” is in a script with too many signs");
  await expectAccessible(page);
  await button(page, "Use the spelling mode").click();
  await expect(page.getByText("Players will write on their device’s own keyboard.")).toBeVisible();
  await button(page, "Play these alone").click();
  await button(page, /^Start/).click();
  await button(page, "Cover it and write").click();
  await expect(page.getByLabel("Write the word")).toHaveAttribute("inputmode", "text");

  // The game's own address still leads to the built-in categories.
  await page.goto("rose");
  await expect(button(page, "Countries")).toBeVisible();
});

import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, test } from "../support";
import { answers, drop, formsExport, upload } from "./hosting";

const rows = (page: Page) => page.locator(".list-row");
const picture = (page: Page) => page.locator(".bingo-picture img");

/** A JPEG of 40 × 20 pixels, which its EXIF data turns a quarter, as a phone held upright does. */
async function photograph(page: Page) {
  const jpeg = await page.screenshot({ type: "jpeg", clip: { x: 0, y: 0, width: 40, height: 20 } });
  const exif = "ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000";
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.replaceAll(" ", ""), "hex"), jpeg.subarray(2)]);
}

test("the set-up says what is wrong and keeps what was typed", async ({ phone }) => {
  const host = await phone("bingo?host");
  const typed = [...answers.slice(0, 9).map(({ fact }) => fact), "長".repeat(150)].join("\n");
  await host.getByLabel("Your facts").fill(typed);
  await expect(host.getByText("Too long for a phone")).toHaveCount(1);

  await drop(host, "list.csv", "text/csv", "%PDF-1.7");
  await expect(host.getByRole("alert")).toContainText("That is a PDF");
  await expect(host.getByLabel("Your facts")).toHaveValue(typed);
  const drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  await upload(host, "design.png", "image/png", Buffer.from(drawing));
  await expect(host.getByRole("alert").last()).toContainText("PNG, JPEG or WebP");

  await expectAccessible(host);

  // With a card that the list can fill, only the errors hold the room back.
  await host.getByRole("radio", { name: "3 × 3" }).check();
  for (const [fault, wayOn] of [
    ["That is a PDF", "Keep the list as it was"],
    ["PNG, JPEG or WebP", "Keep this background"],
  ]) {
    await button(host, "Open the room").click();
    await expect(host.locator("div:focus").getByRole("alert")).toContainText(fault);
    await button(host, wayOn).click();
  }
  await expect(host.getByRole("alert")).toHaveCount(0);

  await host.getByRole("radio", { name: "4 × 4" }).check();
  await button(host, "Open the room").click();
  await expect(host.getByText("You have 10 facts, and a 4 × 4 card needs 16.")).toBeInViewport();
  await expect(button(host, "Use a 3 × 3 card")).toBeVisible();
  await expectAccessible(host);
  await button(host, "Add 6 built-in facts").click();
  await button(host, "Open the room").click();
  await button(host, "Edit the facts").click();
  await expect(host.getByText("16 facts", { exact: true })).toBeVisible();
});

test("a host who wants no owners drops the column that was taken for them", async ({ phone }) => {
  const host = await phone("bingo?host");
  await drop(host, "Party (Responses).csv", "text/csv", formsExport);
  const preview = host.getByRole("region", { name: "Preview of the list" });
  await expect(preview).toContainText("Ada Example");
  await host.getByRole("switch", { name: "Take the names from the column “Your name”" }).uncheck();
  await expect(preview).not.toContainText("Ada Example");
  await button(host, "Open the room").click();
  await expect(button(host, "Print cards")).toBeVisible();
  await expect(button(host, "Reveal the names")).toBeHidden();
});

test("a reload keeps the file, its corrections, more facts and the picture", async ({ phone }) => {
  const host = await phone("bingo?host");
  const table = answers.slice(0, 7).map(({ name }, place) => `${name},Has ${place + 2} cats`);
  await drop(host, "pets.csv", "text/csv", ["Name,Fact", ...table, "Zoe Twin,HAS 2 CATS"].join("\n"));
  await expect(rows(host).first()).toContainText("Has 2 catsAda Example and Zoe Twin");
  await button(host, "Remove “Has 4 cats”").click();
  await button(host, "Edit “Has 3 cats”").click();
  await host.getByRole("textbox", { name: "Has 3 cats" }).fill("Has 3 dogs");
  await host.getByLabel("Given by").fill("Benjamin Sample");
  await expectAccessible(host);
  await host.keyboard.press("Enter");
  await host.getByRole("radio", { name: "3 × 3" }).check();
  await button(host, "Type more").click();
  await host.keyboard.insertText("Keeps bees\nSings\nhas 5 cats\nRuns");
  // Safari 15 has one, but it leaves a photograph on its side.
  await host.evaluate(() => Object.assign(window, { createImageBitmap: undefined }));
  await upload(host, "us.jpg", "image/jpeg", await photograph(host));
  await expect(picture(host)).toHaveJSProperty("naturalHeight", 40);

  await host.reload();
  await expect(host.getByText("pets.csv")).toBeVisible();
  await expect(host.getByText("9 facts", { exact: true })).toBeVisible();
  await button(host, "Open the room").click();
  await button(host, "Edit the facts").click();
  await expect(picture(host)).toHaveJSProperty("naturalHeight", 40);
  await host.getByRole("switch", { name: "Show whose each fact is" }).check();
  await expect(rows(host)).toHaveCount(9);
  await expect(rows(host)).toContainText(["Runs", "Has 3 dogsBenjamin Sample", "Ada Example and Zoe Twin"]);

  await button(host, "Edit “Has 2 cats”").click();
  await host.getByLabel("And by").first().fill("Zoë Twin");
  await host.keyboard.press("Enter");
  await expect(rows(host).last()).toContainText("Ada Example and Zoë Twin");
});

test("our facts never stand in for a list that is lost or emptied", async ({ phone }) => {
  const host = await phone("bingo?host");
  await drop(host, "long.txt", "text/plain", `Keeps bees\nSings${" ".repeat(4_500_000)}`);
  await button(host, "Remove “Sings”").click();
  await host.reload();
  await button(host, "Open the room").click();
  await expect(host.locator("div:focus").getByRole("alert")).toContainText("Choose it again");

  await drop(host, "long.txt", "text/plain", "Keeps bees\nSings");
  await button(host, "Remove “Keeps bees”").click();
  await button(host, "Open the room").click();
  await expect(host.getByText("You have 0 facts")).toBeInViewport();
});

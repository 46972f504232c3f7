import type { Page } from "@playwright/test";
import { draggedFile } from "../support";

const firstNames = ["Ada", "Ben", "Cléo", "Dev", "Eli", "Femi"];
const lastNames = ["Example", "Sample", "Test", "Placeholder", "Specimen"];
export const answers = lastNames
  .flatMap((last) => firstNames.map((first) => `${first} ${last}`))
  .map((name, index) => ({ name, fact: `I once lived on a boat, for ${index + 2} "long" months` }));

export const formsExport = [
  ["Timestamp", "Email Address", "Your name", "Tell us something surprising about you"],
  ...answers.map(({ name, fact }, day) => [
    `2026/03/${day + 1} 9:10:05 AM GMT+1`,
    `guest${day}@example.org`,
    name,
    fact,
  ]),
]
  .map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(","))
  .join("\r\n");

export async function drop(page: Page, name: string, type: string, contents: string | Buffer) {
  const dataTransfer = await draggedFile(page, name, type, contents);
  await page.getByText("Your facts").dispatchEvent("drop", { dataTransfer });
}

export const upload = (page: Page, name: string, mimeType: string, buffer: Buffer) =>
  page.getByRole("group", { name: "Background" }).locator("input").setInputFiles({ name, mimeType, buffer });

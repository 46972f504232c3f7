import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, test } from "../support";

test.use({ flags: ["--host-password", "crème brûlée"] });

async function givePassword(page: Page, password: string) {
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.keyboard.press("Enter");
}

test("a player alone is never asked, a host first and once, and others' guesses never lock them out", async ({
  phone,
  server,
}) => {
  const page = await phone("rose");
  await button(page, "Countries").waitFor();
  await page.getByRole("link", { name: "Host a room" }).click();
  await givePassword(page, "custard");
  await expect(page.getByRole("alert")).toHaveText("That isn’t the password.");
  await expectAccessible(page);
  await givePassword(page, "crème brûlée");
  await button(page, "Open the room").waitFor();
  await expectAccessible(page);
  await button(page, "Open the room").click();
  await expect(page.locator(".invitation-code")).toBeVisible();

  // A pupil at the same address uses up its guesses just before each of the host's requests.
  const guess = () =>
    fetch(`http://127.0.0.1:${server.port}/api/v1/lists`, {
      method: "POST",
      headers: { "Parlour-Password": "custard" },
    });
  await page.route("**/api/v1/rooms", async (route) => {
    await expect.poll(async () => (await guess()).status, { intervals: [0] }).toBe(429);
    await route.continue();
  });
  await page.goBack();
  await button(page, "Open the room").click();
  await expect(page.locator(".invitation-code")).toBeVisible();
});

test("a host who put it off is not stopped in mid-list, and a refused file does not lose it", async ({
  phone,
}) => {
  const page = await phone("rose?host");
  await button(page, "Close").click();
  await page.getByRole("radio", { name: "My own words" }).check();
  await page.getByLabel("Your words").pressSequentially("otter");
  await expect(page.getByText("This server needs its host password for that.")).toBeVisible();
  await page.keyboard.type("\nbadger");
  await expect(page.getByLabel("Your words")).toHaveValue("otter\nbadger");

  const refused = page.waitForResponse(
    (answer) => answer.url().includes("/lists") && answer.status() === 400,
  );
  const file = { name: "words.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.7\n") };
  await page.locator("input[type=file]").setInputFiles(file);
  await givePassword(page, "crème brûlée");
  await refused;
  await page.reload();
  await button(page, "Open the room").click();
  await expect(page.locator(".invitation-code")).toBeVisible();
});

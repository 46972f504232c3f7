import { dealt } from "../rose/playing";
import { announcements, button, expect, join, test } from "../support";

test("the language follows the browser until it is switched", async ({ phone }) => {
  const page = await phone("rose", { locale: "fr-CA" });
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page).toHaveTitle("La Rose enchantée · Parlour");
  await expect(page.getByText("Les mots fournis sont en anglais.")).toBeVisible();

  await button(page, "English (EN)").click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await button(page, "About the game").click();
  await expect(page.getByText("The built-in words are in English.")).toBeVisible();

  const german = await phone("./", { locale: "de-DE" });
  await expect(german.getByRole("heading", { name: "Pick a game" })).toBeVisible();
});

test("French counts none as singular, and English does not", async ({ server, phone }) => {
  const room = await server.createRoom({ game: "rose" });
  await server.join(room.code, "Ana");
  const screen = await phone(room, { locale: "fr" });
  await expect(screen.getByRole("heading", { name: "1 joueur", exact: true })).toBeVisible();
  await button(screen, "Commandes de l’hôte").click();
  await button(screen, "Afficher les scores").click();
  await expect(screen.getByRole("img", { name: "0 mot trouvé", exact: true })).toBeVisible();
  await screen.keyboard.press("Escape");
  await button(screen, "English (EN)").click();
  await button(screen, "Host controls").click();
  await button(screen, "Show the scores").click();
  await expect(screen.getByRole("img", { name: "0 words won", exact: true })).toBeVisible();

  const page = await dealt(server, phone, ["ox"], { locale: "fr" });
  await page.keyboard.type("abcde");
  await expect(announcements(page)).toContainText("Il reste 2 pétales.");
  await page.keyboard.type("f");
  await expect(announcements(page)).toContainText("Il reste 1 pétale.");
});

test("the server's refusals are in French, with their details", async ({ server, phone }) => {
  const page = await phone("rose?host", { locale: "fr" });
  await page.getByRole("radio", { name: "Mes propres mots" }).check();
  await button(page, "Ouvrir le salon").click();
  await expect(page.getByRole("alert")).toHaveText("Ajoutez au moins un mot.");
  await page.getByLabel("Vos mots").fill("bataille\n1066");
  await button(page, "Ouvrir le salon").click();
  await expect(page.getByRole("alert")).toHaveText("« 1066 » ne contient aucune lettre de A à Z à deviner.");

  await page.goto((await server.createRoom({ game: "rose" })).link);
  await join(page, "a".repeat(61));
  await expect(page.getByRole("alert")).toHaveText("Ce nom ne convient pas. Utilisez 60 caractères au plus.");
});

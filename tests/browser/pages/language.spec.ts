import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { dealt, expectPattern } from "../rose/playing";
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

/** Gives a way to read all the scripts that the page has fetched, as one text. */
function watchScripts(page: Page) {
  const texts: Promise<string>[] = [];
  page.on("response", (response) => {
    if (response.url().includes(".js")) texts.push(response.text());
  });
  return async () => (await Promise.all(texts)).join();
}

const facts = JSON.parse(readFileSync(new URL("../../../content/bingo/facts.json", import.meta.url), "utf8"));

// From the shared words, the home page's, the rounds', a game's, and Bingo's built-in facts.
const samples = {
  en: ["Check your Wi-Fi", "Pick a game", "Back to Start Screen", "How far can you fly?"],
  fr: ["Mot de passe des hôtes", "Cinq jeux en solo", "Lancer une manche", "propulse la fusée", facts[0].fr],
};

for (const [own, other] of [
  ["en", "fr"],
  ["fr", "en"],
]) {
  test(`a visit in ${own} fetches no words in ${other} until it switches`, async ({ phone }) => {
    const page = await phone(null, { locale: own });
    const scripts = watchScripts(page);
    await page.goto("math");
    await expect(page.locator(".drill-go")).toBeVisible();
    await page.locator(".bar-home").click();
    await page.locator("h3 a[href=bingo]").click();
    await expect(page.locator(".join-form")).toBeVisible();
    const fetched = await scripts();
    expect(samples[own].filter((words) => fetched.includes(words))).toEqual(samples[own]);
    expect(samples[other].filter((words) => fetched.includes(words))).toEqual([]);

    await page.locator(".join-form input").fill("Ana");
    await page.locator(`.bar > [lang=${other}]`).click();
    await expect(page.locator("html")).toHaveAttribute("lang", other);
    await expect(page.locator(".join-form input")).toHaveValue("Ana");
    const afterwards = await scripts();
    expect(samples[other].filter((words) => afterwards.includes(words))).toEqual(samples[other]);
  });
}

test("a game's words are asked for before its scripts have come", async ({ phone }) => {
  const page = await phone(null, { locale: "fr" });
  await page.route(/\/(chunk|page)-\w+\.js$/, () => {});
  const asked: string[] = [];
  page.on("request", (request) => asked.push(...(request.url().match(/(?<=words-\w+-).+/) ?? [])));
  await page.goto("math", { waitUntil: "commit" });
  await expect.poll(() => asked.sort()).toEqual(["first-fr.js", "games-math-fr.js"]);
});

test("a switch with no network says so, keeps the screen, and works later", async ({ server, phone }) => {
  const page = await dealt(server, phone, ["Alaska"]);
  await page.context().setOffline(true);
  await page.keyboard.type("a");
  await button(page, "Français (FR)").click();
  await expect(announcements(page)).toContainText("Parlour can’t be reached.");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");

  await page.context().setOffline(false);
  await expectPattern(page, "A_A__A");
  await button(page, "Français (FR)").click();
  await expect(page).toHaveTitle("La Rose enchantée · Parlour");

  await page.context().setOffline(true);
  await button(page, "English (EN)").click();
  await expect(page).toHaveTitle("Enchanted Rose · Parlour");
});

test("a page whose words are lost on the way asks for them again", async ({ phone }) => {
  const page = await phone(null);
  await page.route(/-first-en\.js/, (request) => request.abort(), { times: 2 });
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Pick a game" })).toBeVisible();
});

test("a recent room from the first of a month is dated 1er in French", async ({ server, phone }) => {
  const page = await phone(null, { locale: "fr" });
  await page.clock.setFixedTime(new Date(2027, 0, 1, 12));
  await page.goto((await server.createRoom({ game: "rose" })).link);
  await join(page, "Ana");
  await expect(page.locator(".rose-game")).toBeVisible();
  await page.goto("./");
  await expect(page.getByText("1er janv.")).toBeVisible();
});

// Makes the pictures of docs/hosts.md again, after scripts/build: npx tsx tools/pictures/make.ts
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname, join as joinPath } from "node:path";
import { chromium, type Page } from "playwright-core";
import config from "../../tests/browser/playwright.config";
import { button, join } from "../../tests/browser/support/gestures";
import { pupils } from "../../tests/browser/support/pupils";
import { Caller, program, Server } from "../../tests/browser/support/server";
import { snap } from "./camera";
import { playTerm, spell } from "./term";

const register = pupils.slice(3, 15);
const spellings = "because\nfriend\nisland\npeople";

// The address is only shown, as a laptop's would be. The server listens on loopback.
const server = new Server(["--public-url", "http://192.168.1.20:8080"]);
const browser = await chromium.launch(config.use?.launchOptions);

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const dialog = (page: Page) => page.getByRole("dialog");
const resize = (page: Page, width: number, height: number) => page.setViewportSize({ width, height });

async function open(path: string, width: number, height: number) {
  const page = await browser.newPage({
    baseURL: server.url,
    locale: "en-GB",
    timezoneId: "Europe/London",
    viewport: { width, height },
    reducedMotion: "reduce",
  });
  await page.goto(path);
  return page;
}

const phone = (path: string) => open(path, 360, 640);

function desk() {
  const printed = execFileSync(program, ["desk", "--data", server.data], { encoding: "utf8" }).trim();
  return open(`desk${new URL(printed).hash}`, 1000, 1600);
}

/** Moves the server's date by so many seconds from today's. */
function setDate(seconds: number, flag = "r+") {
  writeFileSync(joinPath(server.data, "clocks"), BigInt64Array.of(BigInt(seconds), 0n), { flag });
}

async function firstGame() {
  const laptop = await desk();
  await resize(laptop, 1000, 560);
  await link(laptop, "Start a class").waitFor();
  await snap("desk", laptop);
  await resize(laptop, 1000, 1600);
  await link(laptop, "See all games").click();
  const rose = laptop.getByRole("listitem").filter({ hasText: "Enchanted Rose" });
  await snap("games", laptop, rose, laptop.getByRole("listitem").filter({ hasText: "Anagram Hunt" }));

  await rose.getByText("Host").click();
  await laptop.getByRole("radio", { name: "My own words" }).check();
  await laptop.getByLabel("Your words").fill("otter = swims in rivers\nbadger = lives in a sett\nheron");
  await laptop.getByRole("region", { name: "Preview of the list" }).waitFor();
  await snap("list", laptop, laptop.locator("main .panel").first());
  await button(laptop, "Open the room").click();
  await resize(laptop, 1280, 720);
  const code = await laptop.locator(".invitation-code").innerText();
  for (const name of register.slice(1, 5)) await server.join(code, name);

  const pupil = await phone(`r/${code}`);
  await pupil.getByRole("textbox").fill("Ben");
  await snap("phone-name", pupil);
  await join(pupil, "Ben");
  await button(pupil, "Start on the 3 words").click();
  await pupil.locator(".rose-key:enabled").first().waitFor();
  await pupil.keyboard.type("ers");
  await snap("phone-game", pupil);
  await snap("room", laptop);
  for (const page of [pupil, laptop]) await page.close();
}

async function makeClass(laptop: Page) {
  await laptop.getByRole("link", { name: "Start a class" }).click();
  await laptop.getByLabel("Name of the class").fill("Year 3");
  await laptop.getByLabel("The register").fill(register.join("\n"));
  await laptop.getByRole("region", { name: "Preview of the list" }).waitFor();
  await button(laptop, "Create the class").click();
  await button(laptop, "Show the link").click();
  const offered = new URL(await laptop.getByRole("textbox", { name: "Host’s link" }).inputValue());
  await link(laptop, "Print the cards").click();
  const cards = laptop.locator(".host-card");
  await snap("cards", laptop, cards.nth(0), cards.nth(1));
  return new Caller(server, offered.pathname.replace("/r/", ""), offered.hash.replace("#host=", ""), null);
}

async function signIn(laptop: Page, host: Caller, pictures: number[]) {
  await link(laptop, "Today").click();
  await laptop.getByRole("switch", { name: "Show the names" }).check();
  const tablet = await phone(host.link);
  await button(tablet, "Ben").waitFor();
  await snap("phone-names", tablet);
  await button(tablet, "Ben").click();
  for (const [place, picture] of pictures.entries()) {
    if (place === 2) await snap("phone-pictures", tablet);
    await tablet.locator(".lock-pictures button").nth(picture).click();
  }
  await laptop.getByText("1 of 12 here").waitFor();
  await resize(laptop, 1280, 720);
  await snap("today", laptop);
  await resize(laptop, 1000, 1600);
  return tablet;
}

async function setHomework(laptop: Page, tablet: Page, members: Caller[]) {
  await link(laptop, "Lists").click();
  await button(laptop, "New list").click();
  await laptop.getByLabel("Name of the list").fill("This week’s spellings");
  await laptop.getByLabel("The words").fill(spellings);
  await button(laptop, "Save the list").click();

  await link(laptop, "Homework").click();
  await button(laptop, "Set homework").click();
  await laptop.getByLabel("How many times").selectOption("Twice");
  await snap("set-homework", laptop, dialog(laptop));
  await dialog(laptop).locator("summary").click();
  await laptop.getByRole("radio", { name: /Spell/ }).check();
  await button(laptop, "Set it").click();
  await link(tablet, "This week’s spellings").waitFor();

  for (const [place, member] of members.entries()) {
    if (place % 4 === 2) continue;
    const [{ id }] = (await member.view()).seat.assignments;
    const { code, token } = await member.request("POST", `/assignments/${id}/room`, {});
    await spell(new Caller(server, code, token, 0), place % 4 === 1 ? 4 : 8, (word) => word === place % 8);
  }
  await laptop.getByText("6 of 12 finished, 3 under way").waitFor();
  await button(laptop, "Who has done it").click();
  await snap("homework", laptop, laptop.locator(".host-page .panel").first());
}

async function readReports(laptop: Page) {
  await link(laptop, "Reports").click();
  await resize(laptop, 1000, 3000);
  await laptop.locator(".report-members").waitFor();
  const part = (title: string) => laptop.locator(".report-part").filter({ hasText: title });
  await snap("report-missed", laptop, part("Words missed"), part("Number facts missed"));
  await snap("report-pupils", laptop, part("Who has played"));

  await link(laptop, "Elif").click();
  await laptop.locator(".report-games").waitFor();
  await laptop.emulateMedia({ media: "print" });
  await resize(laptop, 720, 1100);
  await snap("printed-page", laptop, laptop.locator(".report"));
}

async function classForTheYear() {
  const laptop = await desk();
  const host = await makeClass(laptop);
  const cards: { seat: number; token: string; pictures: number[] }[] = (
    await host.request("POST", "/cards", {})
  ).cards;
  const members = cards.map(({ token, seat }) => new Caller(server, host.code, token, seat));
  await playTerm(server, host, members, setDate);
  const tablet = await signIn(laptop, host, cards[0]?.pictures ?? []);
  await setHomework(laptop, tablet, members);
  await readReports(laptop);
}

try {
  setDate(0, "w");
  server.env = {
    LD_PRELOAD: joinPath(dirname(program), "libshifted_clocks.so"),
    SHIFTED_CLOCKS: joinPath(server.data, "clocks"),
  };
  await server.start();
  await firstGame();
  await classForTheYear();
} finally {
  await browser.close();
  await server.dispose();
}

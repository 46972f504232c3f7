import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { button, Caller, expect, type Server } from "../support";
import { program } from "../support/server";

/** A printed card. `link` is its QR code, and `caller` uses the API as that member. */
export interface Card {
  seat: number;
  name: string;
  pictures: number[];
  link: string;
  caller: Caller;
}

export async function cardsOf(server: Server, host: Caller): Promise<Card[]> {
  const { cards } = await host.request("POST", "/cards", {});
  return cards.map(({ token, ...card }) => ({
    ...card,
    link: `${host.link}#member=${token}`,
    caller: new Caller(server, host.code, token, card.seat),
  }));
}

/** A class whose names are hidden, and its cards in the register's order. */
export async function createClass(server: Server, members: string[], options = {}) {
  const host = await server.createRoom({ game: "group", options: { title: "Year 3", members, ...options } });
  return { host, cards: await cardsOf(server, host) };
}

/** Takes the group to a game, and gives the host of its room. */
export async function startActivity(server: Server, host: Caller, activity: object) {
  const [code] = (await host.request("POST", "/activities", activity)).codes;
  return enterRoom(server, host, code);
}

/** The same host or member, in one of the group's rooms. */
export async function enterRoom(server: Server, inGroup: Caller, code: string) {
  const { token, seat } = await server.request("POST", `rooms/${code}/seats`, {}, inGroup.token);
  return new Caller(server, code, token, seat);
}

/** A member in their own room for a piece of homework. */
export async function enterHomework(server: Server, member: Caller, id: number) {
  const { code, token } = await member.request("POST", `/assignments/${id}/room`, {});
  return new Caller(server, code, token, 0);
}

/** The name beside *Next player*. */
export const whoIsPlaying = (page: Page) => page.locator(".next-player bdi");

export const nextPlayer = (page: Page) => page.locator(".next-player").click();

export async function tapPictures(page: Page, pictures: number[]) {
  for (const index of pictures) await page.locator(".lock-pictures button").nth(index).click();
}

/** Gets in at the door, as a child does. */
export async function signIn(page: Page, { name, pictures }: Pick<Card, "name" | "pictures">) {
  await button(page, name).click();
  await tapPictures(page, pictures);
  await expect(whoIsPlaying(page)).toHaveText(name);
}

/** Whether the screen is that game's, or with "group" the door or the parlour. */
export const expectGame = (page: Page, game: string) =>
  expect(page.locator("html")).toHaveAttribute("data-game", game);

export const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
export const heading = (page: Page, name: string | RegExp) =>
  page.getByRole("heading", { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const row = (page: Page, text: string) => page.getByRole("listitem").filter({ hasText: text }).last();
export const choose = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();

/** The host whose link the page offers. */
export async function offeredHost(server: Server, page: Page) {
  await button(page, "Show the link").click();
  const offered = await page.getByRole("textbox", { name: "Host’s link" }).inputValue();
  const [, code, token] = /r\/(\w+)#host=(.+)/.exec(offered);
  return new Caller(server, code, token, null);
}

/** The path that `parlour desk` prints. */
export function deskLink(server: Server, ...flags: string[]) {
  const said = execFileSync(program, ["desk", "--data", server.data, ...flags], { encoding: "utf8" });
  return /desk#desk=\S+/.exec(said)[0];
}

/** The text of each sheet that the page prints on. */
export async function printed(page: Page, format = "A4") {
  const input = await page.pdf({ format });
  const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" });
  return text.split("\f").slice(0, -1);
}

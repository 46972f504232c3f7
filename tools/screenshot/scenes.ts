// Each game, played through the API up to a moment worth a picture.
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import type { Caller, Server } from "../../tests/browser/support/server";

type Show = (player: Caller, ready: string) => Promise<Page>;
type Scene = (server: Server, show: Show) => Promise<Page>;

const rose: Scene = async (server, show) => {
  const player = await server.createRoom({ game: "rose", solo: true, options: { words: ["Candlelight"] } });
  await player.send({ type: "choose", category: "custom" });
  for (const text of ["castle", "thorn", "winter", "mirror", "spell"])
    await player.send({ type: "add_item", text });
  for (const letter of "aeslinct") await player.send({ type: "guess", letter });
  return show(player, ".rose-loose");
};

const mind: Scene = async (server, show) => {
  const ana = await server.createRoom({ game: "mind", name: "Ana" });
  const team = [ana, await server.join(ana.code, "Ben"), await server.join(ana.code, "Chloé")];
  await ana.send({ type: "start" });
  const page = await show(ana, ".mind-hand");
  for (;;) {
    const views = await Promise.all(team.map((player) => player.view()));
    const { phase, level, run, pile } = views[0].shared;
    if (level === 4 && pile.length === 3) return page;
    const lowest = views.map(({ seat }) => seat.hand[0] ?? Infinity);
    const card = Math.min(...lowest);
    if (phase === "playing") await team[lowest.indexOf(card)]?.send({ type: "play", card, run });
    else for (const player of team) await player.send({ type: "ready" });
    await page.waitForTimeout(100);
  }
};

const anagrams: Scene = async (server, show) => {
  const groups = [["listen", "silent", "enlist", "tinsel", "inlets"]];
  const player = await server.createRoom({ game: "anagrams", solo: true, options: { groups } });
  await player.send({ type: "start", length: 6, seconds: 60 });
  const page = await show(player, ".anagrams-board h2");
  const { word } = (await player.view()).seat;
  const [typed = "", ...found] = groups.flat().filter((other) => other !== word);
  for (const find of found.slice(0, 2)) await player.send({ type: "guess", word: find });
  await page.keyboard.type(typed.slice(0, 3));
  return page;
};

const math: Scene = async (server, show) => {
  const player = await server.createRoom({ game: "math", solo: true });
  await player.send({ type: "start", operation: "multiply", max: 9, seconds: 60 });
  const page = await show(player, ".math-sum h2");
  for (;;) {
    const { score, problems } = (await player.view()).seat;
    const [{ index, a, b }] = problems;
    if (score >= 12 && Math.min(a, b) > 5) return page;
    await player.send({ type: "answer", index, value: a * b });
  }
};

const bingo: Scene = async (server, show) => {
  const facts = JSON.parse(readFileSync("content/bingo/facts.json", "utf8")).map(
    ({ en }: { en: string }) => en,
  );
  const { code } = await server.createRoom({ game: "bingo", options: { facts, title: "First day back" } });
  const guest = await server.join(code, "Ada Example");
  for (const [cell, text] of Object.entries({ 0: "Ben", 5: "Chloé", 7: "Hiro", 10: "Nia", 12: "Omar" })) {
    await guest.send({ type: "note", cell: Number(cell), text });
    await guest.send({ type: "mark", cell: Number(cell), on: true });
  }
  return show(guest, ".bingo-box");
};

export const scenes = {
  Bingo: bingo,
  "Anagram Hunt": anagrams,
  "Enchanted Rose": rose,
  "Math Facts": math,
  "The Mind": mind,
};

// What a host and the players ask of each game that takes a list or a crowd.
import { randomBytes } from "node:crypto";
import type { SeatView } from "../../../web/src/games/bingo/messages";
import { nameOf, nextAnswers, seatGuests, startRound } from "../games";
import { inParallel } from "../jobs";
import { type Command, Member } from "../parlour";
import type { Scene } from "./holds";
import { asCsv, facts, groups, seats, words } from "./lists";
import type { Stage } from "./stage";

export const importList = (stage: Stage, purpose: string, file: Buffer) =>
  stage.time("importing", () => stage.server.drain("POST", `/api/v1/lists?as=${purpose}`, file));

/** All the seats but the last are taken and connected. */
async function fill(stage: Stage, game: string, options?: object) {
  await stage.time("previewing", () => stage.server.drain("POST", "/api/v1/previews", { game, options }));
  const host = await stage.time("creating", () => Member.host(stage.server, { game, options }));
  const guest = await Member.join(stage.server, host.code, nameOf(seats - 2));
  const others = await seatGuests(stage.server, host, seats - 2);
  await stage.connect([host, guest, ...others]);
  return { host, guest, others };
}

async function joinAndRemove(stage: Stage, host: Member) {
  await stage.change("joining", () => Member.join(stage.server, host.code, nameOf(seats - 1)));
  await stage.command("removing", host, { type: "remove", seat: seats });
}

/** Gives the room a past, and is not timed. */
export async function everyone(stage: Stage, players: Member[], commands: Command[]) {
  for (const command of commands)
    await inParallel(players.length, async (index) => players[index]?.send(stage.server, command));
  await stage.settle();
}

async function editList(stage: Stage, host: Member, index: number) {
  await stage.command("editing", host, { type: "edit_item", index, text: "corrected" });
  await stage.command("withdrawing", host, { type: "withdraw_item", index });
  await stage.command("adding", host, { type: "add_item", text: "added" });
}

/** It includes the end of the countdown, when everyone is sent the first question. */
export const beginRound = (stage: Stage, host: Member, guest: Member, start: Command) =>
  stage.change("starting", async () => {
    await host.send(stage.server, start);
    await guest.viewIn(stage.server, "playing");
  });

export const bingo: Scene = async (stage) => {
  await importList(stage, "facts", asCsv("Fact,Name", facts));
  const { host, guest, others } = await fill(stage, "bingo", { facts: facts.slice(0, -1), collect: true });
  await stage.command("adding", guest, { type: "offer", text: "Has a tame crow" });
  await stage.command("starting", host, { type: "deal" });
  const mark = { type: "mark", cell: 0, on: true };
  await everyone(stage, others, [{ type: "note", cell: 0, text: nameOf(0) }, mark]);
  await stage.command("move", guest, mark);

  const [box] = (await guest.view<unknown, SeatView>(stage.server)).seat.cells;
  const onACard = facts.findIndex(({ text }) => text === box?.text);
  await editList(stage, host, onACard);
  const jpeg = Buffer.concat([Buffer.from("ffd8ff", "hex"), randomBytes(5e6)]);
  await stage.change("picture", () => host.drain(stage.server, "PUT", "background", jpeg));
  await stage.read("query", host, "queries", { type: "card", seat: 1 });
  await stage.read("query", host, "queries", { type: "print", count: 500 });
  await joinAndRemove(stage, host);
  await stage.command("ending", host, { type: "reveal" });
  await stage.command("ending", host, { type: "finale", step: 1 });
  return host;
};

export const rose: Scene = async (stage) => {
  await importList(stage, "words", asCsv("Word,Clue", words));
  const { host, guest, others } = await fill(stage, "rose", { words });
  const choose = { type: "choose", category: "custom" };
  const giveUp = [{ type: "guess", letter: "z" }, { type: "next" }];
  await everyone(stage, others, [choose, ...giveUp]);
  await stage.command("starting", guest, choose);
  for (const move of giveUp) await stage.command("move", guest, move);
  await editList(stage, host, 0);
  await joinAndRemove(stage, host);
  return host;
};

export const anagrams: Scene = async (stage) => {
  await importList(stage, "groups", Buffer.from(groups.map((group) => group.join(" ")).join("\n")));
  await stage.time("creating", () => Member.host(stage.server, { game: "anagrams", options: { groups } }));
  const { host, guest, others } = await fill(stage, "anagrams", { words });
  await beginRound(stage, host, guest, { type: "start", seconds: 0 });
  await everyone(stage, others, [{ type: "skip" }]);
  await stage.command("move", guest, { type: "skip" });
  await joinAndRemove(stage, host);
  await stage.command("ending", host, { type: "finish" });
  return host;
};

/** Everyone is asked the same problems, and answers the first few. */
export async function playSums(stage: Stage, host: Member, guest: Member, others: Member[]) {
  await beginRound(stage, host, guest, startRound);
  const answers = (await nextAnswers(stage.server, guest)).slice(0, 3);
  await everyone(stage, others, answers);
  for (const answer of answers.slice(0, 1)) await stage.command("move", guest, answer);
}

export const math: Scene = async (stage) => {
  const { host, guest, others } = await fill(stage, "math");
  await playSums(stage, host, guest, others);
  await joinAndRemove(stage, host);
  await stage.command("ending", host, { type: "finish" });
  await stage.read("query", guest, "queries", { type: "heat_map" });
  await stage.read("query", host, "queries", { type: "class_heat_map" });
  return host;
};

import { expect } from "@playwright/test";
import type { Caller } from "../../browser/support/server";

export * from "../../browser/groups/playing";

/** Sends commands that the rules must allow. */
export async function play(player: Caller, ...commands: object[]) {
  for (const command of commands) {
    expect(await player.send(command), JSON.stringify(command)).toMatchObject({ result: "done" });
  }
}

/** The same three letters win either word. */
export const twoWords = ["cat", "act"];

/** Plays a word of the host's list. With too few letters, it is given up. */
export const playWord = (player: Caller, letters: string) =>
  play(
    player,
    { type: "choose", category: "custom" },
    ...[...letters].map((letter) => ({ type: "guess", letter })),
    { type: "next" },
  );

export async function viewIn(player: Caller, phase: string) {
  let view = await player.view();
  while (view.shared.phase !== phase) view = await player.request("GET", `/view?after=${view.version}`);
  return view;
}

export const sevenEights = { facts: [{ a: 7, operation: "multiply", b: 8 }], seconds: 0 };

/** Solves the next product, after giving those wrong answers. */
export async function solve(player: Caller, ...wrong: number[]) {
  const [{ index, a, b }] = (await viewIn(player, "playing")).seat.problems;
  const misses = wrong.map((value) => ({ type: "miss", index, value }));
  await play(player, ...misses, { type: "answer", index, value: a * b });
}

/** A round of Math Facts as homework, with one problem solved. */
export async function playRound(player: Caller, ...wrong: number[]) {
  await play(player, { type: "start", ...(await player.view()).room.group.start });
  await solve(player, ...wrong);
  await play(player, { type: "finish" });
}

/** Gives the assignment's id. */
export async function assign(host: Caller, homework: object): Promise<number> {
  return (await host.request("POST", "/assignments", { title: "Homework", times: 1, ...homework })).id;
}

// How to fill a room, and how to play each game without a mistake.
import type * as math from "../../web/src/games/math/messages";
import type * as mind from "../../web/src/games/mind/messages";
import { inParallel, inTurn } from "./jobs";
import { Member } from "./parlour";
import type { Server } from "./server";

/** A number as letters, for a name or a word that takes no digits. */
export const spelt = (number: number) =>
  String(number).replace(/\d/g, (digit) => "abcdefghij".charAt(Number(digit)));

export const nameOf = (index: number) => `Guest No${spelt(index)}`;

export const seatGuests = (server: Server, host: Member, count: number) =>
  inParallel(count, (index) => Member.join(server, host.code, nameOf(index)));

/** Four players of The Mind, the host first. */
export async function seatFour(server: Server): Promise<[Member, ...Member[]]> {
  const host = await Member.host(server, { game: "mind", name: "Player 1" });
  const guests = await inTurn(3, (index) => Member.join(server, host.code, `Player ${index + 2}`));
  return [host, ...guests];
}

/** Gets a table of The Mind playing, and gives the level's remaining cards in the right order. */
export async function nextCards(server: Server, table: [Member, ...Member[]]) {
  const { phase } = (await table[0].view<mind.SharedView, mind.SeatView>(server)).shared;
  if (phase === "lobby" || phase === "won") await table[0].send(server, { type: "start" });
  if (phase !== "playing") for (const player of table) await player.send(server, { type: "ready" });
  const hands = table.map(async (by) => {
    const { shared, seat } = await by.viewIn<mind.SharedView, mind.SeatView>(server, "playing");
    return seat.hand.map((card) => ({ by, command: { type: "play", card, run: shared.run } }));
  });
  return (await Promise.all(hands)).flat().sort((a, b) => a.command.card - b.command.card);
}

export const startRound = { type: "start", operation: "multiply", max: 12, seconds: 0 };

/** The right answers to the problems that a player has been sent, once the round is under way. */
export async function nextAnswers(server: Server, player: Member) {
  const { shared, seat } = await player.viewIn<math.SharedView, math.SeatView>(server, "playing");
  const { round } = shared;
  return seat.problems.map(({ index, a, b }) => ({ type: "answer", index, value: a * b, ms: 1234, round }));
}

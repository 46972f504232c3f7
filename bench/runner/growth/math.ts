import type { SeatView, SharedView } from "../../../web/src/games/math/messages";
import type { Member } from "../parlour";
import type { Server } from "../server";

export const startRound = { type: "start", operation: "multiply", max: 12, seconds: 0 };

/** The right answers to the problems that a player has been sent, once the round is under way. */
export async function nextAnswers(server: Server, player: Member) {
  const { seat } = await player.viewIn<SharedView, SeatView>(server, "playing");
  return seat.problems.map(({ index, a, b }) => ({ type: "answer", index, value: a * b, ms: 1234 }));
}

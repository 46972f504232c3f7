import type { Command, Refused } from "../connection/outbox";
import type { PlayerProps } from "../games/game";
import type { DrillProps, RoundViews } from "./drill";

type Move = Command & { round?: number | null };

// A command that names no round is for whichever is being played.
const isFor = (round: number, move: Move, current = round) => (move.round ?? current) === round;

/** This round's commands that the view does not show yet. An earlier round's will only be refused. */
export function pendingMoves<M extends RoundViews>({ room, shared }: PlayerProps<M>) {
  return room.pending.value.filter((move) => isFor(shared.round, move));
}

/** How many of a round's answers the server has yet to judge. */
export function unsentAnswers({ drill, room, shared }: DrillProps, round: number): number {
  const isUnsent = (move: Move) => move.type === drill.answerType && isFor(round, move, shared.round);
  return room.pending.value.filter(isUnsent).length;
}

/** How many of a round's answers reached the server once that round was over. */
export function lateAnswers({ drill, room, shared }: DrillProps, round: number): number {
  const isLate = ({ command, error }: Refused) =>
    command.type === drill.answerType &&
    isFor(round, command, shared.round) &&
    (error.code === "not_playing" || (error.code === "stale" && round < shared.round));
  return room.refused.value.filter(isLate).length;
}

import { useEffect, useMemo, useState } from "preact/hooks";
import { pendingMoves } from "../../rounds/moves";
import type { PlayerProps } from "../game";
import type { Messages, Question } from "./messages";

type Props = PlayerProps<Messages>;

// In a personal round, a miss has the server deal again beyond this many problems.
const problemsFixed = 3;

const judged = ({ seat }: Props) => seat.score + seat.passed;

/** The indexes that these kinds of move are on their way for. */
function pendingIndexes(props: Props, ...types: ("answer" | "miss" | "pass")[]): number[] {
  const indexes = pendingMoves(props).flatMap((move) =>
    "index" in move && types.includes(move.type) ? move.index : [],
  );
  return [...new Set(indexes)].filter((index) => index >= judged(props));
}

/** These two count the moves that are still on their way. */
export const scoreOf = (props: Props) => props.seat.score + pendingIndexes(props, "answer").length;

export function openIndex(props: Props): number {
  return Math.max(judged(props), ...pendingIndexes(props, "answer", "pass").map((index) => index + 1));
}

/** None if it has not arrived, or may yet change. */
export function openProblem(props: Props): Question | undefined {
  const index = openIndex(props);
  const missed = props.shared.setting?.personal ? pendingIndexes(props, "miss", "pass") : [];
  if (index >= Math.min(...missed) + problemsFixed) return undefined;
  return props.seat.problems.find((problem) => problem.index === index);
}

/**
 * Gives how long a problem has been open, and draws the component again every `stepSeconds` up to `watchedSeconds`.
 * The server knows when it came up, if that was before a reload.
 */
export function useTimeOpen(
  props: Props,
  index: number | undefined,
  watchedSeconds: number,
  stepSeconds: number,
) {
  const openedAt = useMemo(() => {
    const known = index === judged(props) ? props.seat.opened_at : null;
    return performance.now() - (known === null ? 0 : Math.max(0, props.room.now() - known));
  }, [index]);
  const timeOpen = () => Math.round(performance.now() - openedAt);

  const [ticks, setTicks] = useState(0);
  const drawnAt = timeOpen();
  useEffect(() => {
    if (index === undefined || drawnAt >= watchedSeconds * 1000) return;
    const stepMs = stepSeconds * 1000;
    const nextStep = drawnAt - (drawnAt % stepMs) + stepMs;
    const timer = setTimeout(() => setTicks(ticks + 1), nextStep - timeOpen());
    return () => clearTimeout(timer);
  }, [index, ticks]);
  return timeOpen;
}

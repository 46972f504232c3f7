import { useMemo, useState } from "preact/hooks";
import type { Reply } from "../../connection/messages";
import { explain } from "../../i18n/problems";
import type { BoardProps } from "../../rounds/drill";
import { pendingMoves } from "../../rounds/moves";
import { noteForScore, playRun, sounds } from "../../rounds/sounds";
import { announce, toast } from "../../ui/Announcer";
import type { PlayerProps } from "../game";
import { resultOf } from "./facts";
import type { Messages, Question } from "./messages";
import { t } from "./words";

// 100 × 100 has five.
const mostDigits = 5;

/** The open problem's index, which is also the score. It counts the answers that are still on their way. */
export function openIndex(props: PlayerProps<Messages>): number {
  const sent = pendingMoves(props).flatMap((command) => (command.type === "answer" ? command.index + 1 : []));
  return Math.max(props.seat.score, ...sent);
}

export const isWrong = (entry: string, problem: Question) => entry.length >= String(resultOf(problem)).length;

/** Gives how long a problem has been open. The server knows when it came up, if that was before a reload. */
function useTimeOpen({ room, seat }: PlayerProps<Messages>, index: number | undefined) {
  const openedAt = useMemo(() => {
    const known = index === seat.score ? seat.opened_at : null;
    return performance.now() - (known === null ? 0 : Math.max(0, room.now() - known));
  }, [index]);
  return () => Math.round(performance.now() - openedAt);
}

/** Answers that came too late are counted on the result instead. */
function sayIfRefused({ error }: Reply) {
  if (error && error.code !== "not_playing" && error.code !== "stale") toast(explain(error));
}

/** What has been typed for the open problem. It is sent as soon as it is right, or long enough to be wrong. */
export function useEntry(props: BoardProps<Messages>, problem: Question | undefined) {
  const { room, shared, open } = props;
  const [entry, setEntry] = useState("");
  const [solved, setSolved] = useState<Question | null>(null);
  const timeOpen = useTimeOpen(props, problem?.index);

  function enter(typed: string) {
    if (!open || !problem) return;
    const digits = typed.replace(/\D/g, "").slice(0, mostDigits);
    const attempt = { round: shared.round, index: problem.index, value: Number(digits), ms: timeOpen() };
    if (digits !== "" && attempt.value === resultOf(problem)) {
      room.send({ type: "answer", ...attempt }).then(sayIfRefused);
      setEntry("");
      setSolved(problem);
      const note = noteForScore(problem.index);
      return playRun([note, note + 12], 0.06, { seconds: 0.2 });
    }
    setEntry(digits);
    if (!isWrong(digits, problem) || isWrong(entry, problem)) return sounds.tap();
    room.send({ type: "miss", ...attempt });
    sounds.miss();
    announce(t().notThat(digits));
  }
  return { entry, solved, enter };
}

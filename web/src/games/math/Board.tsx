import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { act } from "../../pages/act";
import type { BoardProps } from "../../rounds/drill";
import { useFirstFocus, useTyping } from "../../rounds/keyboard";
import { noteForScore, playRun, sounds } from "../../rounds/sounds";
import { t as rounds } from "../../rounds/words";
import { announce } from "../../ui/Announcer";
import { Icon } from "../../ui/Icon";
import type { PlayerProps } from "../game";
import { resultOf, signs, spoken, written } from "./facts";
import { type Key, Keypad, keyOf } from "./Keypad";
import type { Messages, Question } from "./messages";
import { t } from "./words";

// 100 × 100 has five.
const mostDigits = 5;
const scoreSpokenEvery = 5;

/** The open problem's index, which is also the score. It counts the answers that are still on their way. */
export function openIndex({ room, seat }: PlayerProps<Messages>): number {
  const sent = room.pending.value.flatMap((command) => (command.type === "answer" ? command.index + 1 : []));
  return Math.max(seat.score, ...sent);
}

const isWrong = (entry: string, problem: Question) => entry.length >= String(resultOf(problem)).length;

function afterKey(entry: string, key: Key): string {
  if (key === "clear") return "";
  return key === "erase" ? entry.slice(0, -1) : entry + key;
}

/** What has been typed for the open problem. As soon as it is right, it is sent. */
function useEntry({ room, open }: BoardProps<Messages>, problem: Question | undefined) {
  const [entry, setEntry] = useState("");
  const [solved, setSolved] = useState<Question | null>(null);
  const shownAt = useMemo(() => performance.now(), [problem?.index]);

  function enter(typed: string) {
    if (!open || !problem) return;
    const digits = typed.replace(/\D/g, "").slice(0, mostDigits);
    const value = resultOf(problem);
    if (digits !== "" && Number(digits) === value) {
      act(room, { type: "answer", index: problem.index, value, ms: Math.round(performance.now() - shownAt) });
      setEntry("");
      setSolved(problem);
      const note = noteForScore(problem.index);
      return playRun([note, note + 12], 0.06, { seconds: 0.2 });
    }
    setEntry(digits);
    if (!isWrong(digits, problem) || isWrong(entry, problem)) return sounds.tap();
    sounds.miss();
    announce(t().notThat(digits));
  }
  return { entry, solved, enter };
}

export function Board(props: BoardProps<Messages>) {
  const index = openIndex(props);
  const problem = props.seat.problems.find((problem) => problem.index === index);
  const { entry, solved, enter } = useEntry(props, problem);
  const wrong = problem !== undefined && isWrong(entry, problem);
  const box = useFirstFocus<HTMLInputElement>();
  const problemId = useId();

  const press = (key: Key) => enter(afterKey(entry, key));
  useTyping((event) => {
    const key = keyOf(event);
    if (!key) return;
    event.preventDefault();
    if (!event.repeat || key === "erase") press(key);
  });
  useEffect(() => {
    const score = solved && index % scoreSpokenEvery === 0 ? rounds().scored(index) : "";
    announce(problem ? `${solved ? t().right : ""} ${score} ${spoken(problem)}` : t().starved);
  }, [problem?.index]);

  return (
    <div class="math-board" data-wrong={wrong}>
      <div class="drill-card math-slate">
        <div class="math-sum" style={{ "--length": problem ? written(problem).length : 5 }}>
          <h2 key={index} id={problemId} aria-label={problem && spoken(problem)}>
            {problem ? (
              <>
                {problem.a} <b>{signs[problem.operation]}</b> {problem.b}
              </>
            ) : (
              "…"
            )}
          </h2>
          <span aria-hidden="true">=</span>
          {/* With no input mode, a phone's own keyboard stays away and the problem stays in sight. */}
          <input
            ref={box}
            inputMode="none"
            autocomplete="off"
            placeholder="?"
            aria-label={t().answer}
            aria-describedby={problemId}
            aria-invalid={wrong}
            data-long={entry.length > 3}
            value={entry}
            onInput={({ currentTarget }) => {
              const typed = currentTarget.value;
              currentTarget.value = entry;
              enter(typed);
            }}
          />
        </div>
        <p key={index} class="math-remark">
          {!problem && t().starved}
          {wrong && t().tryAgain}
          {problem && !wrong && solved && (
            <>
              <Icon name="check" /> {written(solved)} = {resultOf(solved)}
            </>
          )}
        </p>
      </div>
      <Keypad onKey={press} />
    </div>
  );
}

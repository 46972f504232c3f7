import { useEffect, useId } from "preact/hooks";
import type { BoardProps } from "../../rounds/drill";
import { useFirstFocus, useTyping } from "../../rounds/keyboard";
import { t as rounds } from "../../rounds/words";
import { announce } from "../../ui/Announcer";
import { Icon } from "../../ui/Icon";
import { isWrong, openIndex, useEntry } from "./entry";
import { resultOf, signs, spoken, written } from "./facts";
import { type Key, Keypad, keyOf } from "./Keypad";
import type { Messages } from "./messages";
import { t } from "./words";

const scoreSpokenEvery = 5;

function afterKey(entry: string, key: Key): string {
  if (key === "clear") return "";
  return key === "erase" ? entry.slice(0, -1) : entry + key;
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

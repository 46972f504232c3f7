import { useEffect, useId, useLayoutEffect } from "preact/hooks";
import type { BoardProps } from "../../rounds/drill";
import { useFirstFocus, useTyping } from "../../rounds/keyboard";
import { t as rounds } from "../../rounds/words";
import { announce } from "../../ui/Announcer";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Rocket } from "./art/Rocket";
import { type Entry, useEntry } from "./entry";
import { resultOf, signs, spoken, written } from "./facts";
import { type Key, Keypad, keyOf } from "./Keypad";
import type { Messages, Question } from "./messages";
import { openIndex, openProblem, scoreOf } from "./progress";
import { t } from "./words";

const scoreSpokenEvery = 5;

function afterKey(entry: string, key: Key): string {
  if (key === "clear") return "";
  return key === "erase" ? entry.slice(0, -1) : entry + key;
}

/** The time that the open problem has left. */
function Fuse({ left, seconds }: { left: number; seconds: number }) {
  return (
    <div class="math-fuse" role="timer" aria-label={rounds().secondsLeft(left)} data-short={left <= 2}>
      <span style={{ "--left": left / seconds }} />
      {left}
    </div>
  );
}

function Remark({ problem, state }: { problem: Question | undefined; state: Entry }) {
  if (!problem) return <>{t().starved}</>;
  if (state.secondsLeft === 0) return <span class="math-told">{rounds().timeIsUp}</span>;
  if (state.isShown) return <span class="math-told">{t().typeIt(resultOf(problem))}</span>;
  if (state.wrong) return <>{t().tryAgain}</>;
  if (!state.previous) return null;
  const { problem: last, scored } = state.previous;
  return (
    <span class={scored ? undefined : "math-told"}>
      {scored && <Icon name="check" />} {written(last)} = {resultOf(last)}
    </span>
  );
}

function Finished() {
  useEffect(() => announce(`${t().finished} ${t().othersPlaying}`), []);
  return (
    <div class="drill-card math-finished">
      <Rocket />
      <h2>{t().finished}</h2>
      <p>{t().othersPlaying}</p>
    </div>
  );
}

export function Board(props: BoardProps<Messages>) {
  const isFinished = openIndex(props) === props.shared.setting?.count;
  return isFinished && !props.room.info.value.solo ? <Finished /> : <Problems {...props} />;
}

function Problems(props: BoardProps<Messages>) {
  const index = openIndex(props);
  const problem = openProblem(props);
  const state = useEntry(props, problem);
  const { entry, enter, wrong, secondsLeft, offersHelp, isShown } = state;
  const isFinished = index === props.shared.setting?.count;
  const box = useFirstFocus<HTMLInputElement>();
  const problemId = useId();
  // Writing in a focused box lays the page out there and then, so it comes after every other change.
  useLayoutEffect(() => {
    if (box.current) box.current.value = entry;
  }, [entry]);

  const press = (key: Key) => enter(afterKey(entry, key));
  const showMe = () => {
    state.show();
    box.current?.focus({ preventScroll: true });
  };
  useTyping((event) => {
    const key = keyOf(event);
    if (!key) return;
    event.preventDefault();
    // Otherwise an Enter after the answer would press whichever button was used last.
    box.current?.focus({ preventScroll: true });
    if (!event.repeat || key === "erase") press(key);
  });
  useEffect(() => {
    if (!problem) return announce(isFinished ? t().finished : t().starved);
    const scored = state.previous?.scored;
    const score = scored && scoreOf(props) % scoreSpokenEvery === 0 ? rounds().scored(scoreOf(props)) : "";
    announce(`${scored ? t().right : ""} ${score} ${spoken(problem)}`);
  }, [problem?.index]);
  useEffect(() => {
    if (offersHelp) announce(t().helpOffered);
  }, [offersHelp]);

  return (
    <div class="math-board" data-wrong={wrong}>
      <div class="drill-card math-slate" data-shown={isShown} data-help={offersHelp}>
        {problem && secondsLeft !== null && (
          <Fuse key={`fuse ${index}`} left={secondsLeft} seconds={props.shared.setting?.seconds_each ?? 1} />
        )}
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
            placeholder={isShown && problem ? String(resultOf(problem)) : "?"}
            aria-label={t().answer}
            aria-describedby={problemId}
            aria-invalid={wrong}
            data-long={entry.length > 3 || (isShown && problem && resultOf(problem) > 999)}
            onInput={({ currentTarget }) => {
              const typed = currentTarget.value;
              currentTarget.value = entry;
              enter(typed);
            }}
          />
        </div>
        <p key={index} class="math-remark">
          {offersHelp ? (
            <Button icon="eye" onClick={showMe}>
              {t().showMe}
            </Button>
          ) : isFinished ? (
            t().finished
          ) : (
            <Remark problem={problem} state={state} />
          )}
        </p>
      </div>
      <Keypad onPress={press} />
    </div>
  );
}

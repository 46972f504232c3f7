import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../../connection/messages";
import { load, save } from "../../connection/storage";
import { explain } from "../../i18n/problems";
import type { BoardProps } from "../../rounds/drill";
import { noteForScore, playRun, sounds } from "../../rounds/sounds";
import { announce, toast } from "../../ui/Announcer";
import { withPlainDigits } from "./digits";
import { resultOf, spoken } from "./facts";
import type { Messages, Question } from "./messages";
import { scoreOf, useTimeOpen } from "./progress";
import { t } from "./words";

// 100 × 100 has five.
const mostDigits = 5;
const helpAfterMisses = 2;
const helpAfterSeconds = 10;

const isWrong = (entry: string, problem: Question) => entry.length >= String(resultOf(problem)).length;

/** Answers that came too late are counted on the result instead. */
function sayIfRefused({ error }: Reply) {
  if (error && error.code !== "not_playing" && error.code !== "stale") toast(explain(error));
}

/** How the open problem has gone so far. A reload keeps it, so an answer that was shown still earns no point. */
function useAttempt({ room, shared }: BoardProps<Messages>, problem: Question | undefined) {
  const key = `math/attempt/${room.code}`;
  const blank = { round: shared.round, index: problem?.index, entry: "", misses: 0, isShown: false };
  const [latest, setLatest] = useState(() => ({ ...load(key, blank, "sessionStorage"), entry: "" }));
  const attempt = latest.round === blank.round && latest.index === blank.index ? latest : blank;
  function change(changes: Partial<typeof blank>) {
    const changed = { ...attempt, ...changes };
    setLatest(changed);
    if (changed.misses > 0 || changed.isShown) save(key, changed, "sessionStorage");
  }
  return [attempt, change] as const;
}

/** What has been typed for the open problem. It is sent as soon as it is right, or long enough to be wrong. */
export function useEntry(props: BoardProps<Messages>, problem: Question | undefined) {
  const { room, shared, open } = props;
  const [{ entry, misses, isShown }, change] = useAttempt(props, problem);
  const [previous, setPrevious] = useState<{ problem: Question; scored: boolean } | null>(null);
  const allowed = shared.setting?.seconds_each;
  // Only a fuse shows each second go by.
  const step = allowed ? 1 : helpAfterSeconds;
  const timeOpen = useTimeOpen(props, problem?.index, allowed ?? helpAfterSeconds, step);
  const seconds = Math.floor(timeOpen() / 1000);
  const secondsLeft = allowed === undefined ? null : Math.max(0, allowed - seconds);
  const isLive = open && problem !== undefined && secondsLeft !== 0;

  // The server moves on by itself, a moment later.
  useEffect(() => {
    if (problem && secondsLeft === 0) setPrevious({ problem, scored: false });
  }, [secondsLeft === 0, problem?.index]);

  /** Gives whether this completed an answer, right or wrong. */
  function enter(typed: string): boolean {
    if (!isLive) return false;
    const all = withPlainDigits(typed).replace(/\D/g, "");
    const startsAfresh = isWrong(entry, problem) && all.length > entry.length && all.startsWith(entry);
    const digits = all.slice(startsAfresh ? entry.length : 0).slice(0, mostDigits);
    const move = { round: shared.round, index: problem.index, ms: timeOpen() };
    const value = Number(digits);
    if (digits !== "" && value === resultOf(problem)) {
      const note = noteForScore(scoreOf(props));
      room.send(isShown ? { type: "pass", ...move } : { type: "answer", ...move, value }).then(sayIfRefused);
      change({ entry: "" });
      setPrevious({ problem, scored: !isShown });
      if (isShown) sounds.tap();
      else playRun([note, note + 12], 0.06, { seconds: 0.2 });
      return true;
    }
    const isMiss = isWrong(digits, problem) && (startsAfresh || !isWrong(entry, problem));
    change({ entry: digits, misses: misses + Number(isMiss) });
    if (!isMiss) {
      sounds.tap();
      return false;
    }
    // A slip in copying the answer says nothing about the fact.
    if (!isShown) room.send({ type: "miss", ...move, value });
    sounds.miss();
    announce(t().notThat(digits));
    return true;
  }

  function show() {
    if (!isLive) return;
    change({ entry: "", isShown: true });
    announce(`${t().equals(spoken(problem), resultOf(problem))} ${t().typeIt(resultOf(problem))}`);
  }

  return {
    entry,
    enter,
    wrong: problem !== undefined && isWrong(entry, problem),
    previous: previous?.problem.index === (problem?.index ?? 0) - 1 ? previous : null,
    secondsLeft,
    offersHelp: isLive && !isShown && (misses >= helpAfterMisses || seconds >= helpAfterSeconds),
    isShown,
    show,
  };
}

export type Entry = ReturnType<typeof useEntry>;

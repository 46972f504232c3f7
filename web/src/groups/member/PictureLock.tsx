import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { problemOf } from "../../connection/http";
import type { Problem } from "../../connection/messages";
import { explain } from "../../i18n/problems";
import { announce } from "../../ui/Announcer";
import { Button, IconButton } from "../../ui/Button";
import { useNow } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Picture, pictureNames } from "../Pictures";
import { Badge, type Member } from "./Names";
import { signIn } from "./session";
import { t } from "./words";

const places = [0, 1, 2];
const hourglass = "M6 3h12M6 21h12M7.5 3c0 8 9 10 9 18M16.5 3c0 8-9 10-9 18";

/** The server's wait after too many wrong tries, as a ring that empties. */
function Wait({ seconds, onOver }: { seconds: number; onOver(): void }) {
  const words = t().lock;
  const [until] = useState(() => Date.now() + seconds * 1000);
  const left = Math.max(0, Math.ceil((until - useNow(Date)) / 1000));
  useEffect(() => announce(`${words.waitTitle}. ${words.waitFor(seconds)}`), []);
  useEffect(() => {
    if (left === 0) onOver();
  }, [left]);
  return (
    <div class="stack lock-wait">
      <div class="lock-timer" style={{ "--left": left / seconds }}>
        <Icon name={hourglass} />
        <strong role="timer">{`${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`}</strong>
      </div>
      <h3>{words.waitTitle}</h3>
      <p class="soft">{words.wait}</p>
      <Button onClick={onOver}>{words.cleared}</Button>
    </div>
  );
}

function Slots({ chosen, isWrong }: { chosen: number[]; isWrong: boolean }) {
  return (
    <ol class="lock-slots" aria-label={t().lock.chosen} data-wrong={isWrong}>
      {places.map((place) => {
        const index = chosen[place];
        const empty = isWrong ? <Icon name="close" /> : place + 1;
        return (
          <li key={place} data-next={place === chosen.length}>
            {index === undefined ? empty : <Picture index={index} />}
          </li>
        );
      })}
    </ol>
  );
}

interface PictureLockProps {
  code: string;
  member: Member;
  onBack(): void;
  /** The door may have changed. */
  onStale(): void;
}

/** A member's three pictures, in order. The third tap tries them. */
export function PictureLock({ code, member, onBack, onStale }: PictureLockProps) {
  const words = t().lock;
  const [chosen, setChosen] = useState<number[]>([]);
  const [problem, setProblem] = useState<Problem | null>(null);
  const isTrying = chosen.length === places.length;
  const waitSeconds = Number(problem?.details?.seconds ?? 0);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  async function add(index: number) {
    if (isTrying || chosen.includes(index)) return;
    const pictures = [...chosen, index];
    setChosen(pictures);
    setProblem(null);
    if (pictures.length < places.length) return announce(words.count(pictures.length));
    try {
      await signIn(code, member.seat, pictures);
    } catch (error) {
      const refusal = problemOf(error);
      setChosen([]);
      setProblem(refusal);
      if (refusal.code !== "bad_pictures" && refusal.code !== "too_fast") onStale();
    }
  }

  const undo = () => isTrying || setChosen(chosen.slice(0, -1));
  return (
    <section class="panel lock">
      <div class="lock-head">
        <IconButton icon="back" label={words.notMe} onClick={onBack} />
        <Badge {...member} />
        <h2 ref={heading} tabIndex={-1}>
          <bdi>{member.name}</bdi>
        </h2>
      </div>
      {waitSeconds > 0 ? (
        <Wait seconds={waitSeconds} onOver={() => setProblem(null)} />
      ) : (
        <>
          <div class="lock-chosen" data-repeats>
            <Slots chosen={chosen} isWrong={problem?.code === "bad_pictures"} />
            <Button
              icon="undo"
              aria-label={words.undo}
              aria-disabled={chosen.length === 0}
              busy={isTrying}
              onClick={undo}
            />
          </div>
          <p class="lock-says" role="status" data-wrong={problem !== null}>
            {problem ? explain(problem, { bad_pictures: words.wrong }) : words.tap}
          </p>
          <div class="lock-pictures">
            {pictureNames().map((name, index) => (
              <Button
                key={index}
                title={name}
                aria-disabled={chosen.includes(index)}
                onClick={() => add(index)}
              >
                <Picture index={index} />
              </Button>
            ))}
          </div>
        </>
      )}
    </section>
  );
}

import { useEffect, useRef } from "preact/hooks";
import { celebrate } from "../../../ui/confetti";
import { playTones } from "../../../ui/sound";
import { confetti, playFanfare } from "../Celebration";
import { fewNames, inReadersLanguage } from "../facts";
import { Hyphenated } from "../hyphens";
import type { FinaleView, SharedView } from "../messages";
import { t } from "./words";

const mostOwnersShown = 4;
const longFact = 70;
const longNames = 36;

interface FinaleProps {
  finale: FinaleView;
  shared: SharedView;
}

function FactOnStage({ finale, shared }: FinaleProps) {
  const words = t().finale;
  const { step, last_step, fact = "", owners, guessed } = finale;
  const names = owners && fewNames(owners, mostOwnersShown);
  return (
    <>
      <p class="bingo-overline">{words.count(Math.floor(step / 2) + 1, last_step / 2)}</p>
      <blockquote key={fact} dir="auto" data-long={fact.length > longFact}>
        <Hyphenated text={inReadersLanguage(fact, shared)} />
      </blockquote>
      <div class="bingo-answer">
        {names ? (
          <>
            <strong dir="auto" data-long={names.length > longNames}>
              <Hyphenated text={names} />
            </strong>
            <p>{guessed ? words.guessed(guessed) : words.unguessed}</p>
          </>
        ) : (
          <>
            <span class="bingo-balloon" aria-hidden="true">
              ?
            </span>
            <p>{words.whose}</p>
          </>
        )}
      </div>
    </>
  );
}

function BestGuessers({ best, more_best }: FinaleView) {
  const words = t().finale;
  return (
    <>
      <h2>{best.length > 0 ? words.best : words.nobody}</h2>
      {best.length > 0 && (
        <ol class="bingo-best" data-crowded={best.length > 4}>
          {best.map(({ seat, name, right, place }) => (
            <li key={seat} data-place={place} style={{ "--place": place }}>
              <span class="bingo-rosette">{place}</span>
              <bdi>
                <Hyphenated text={name} />
              </bdi>{" "}
              <span>{words.right(right)}</span>
            </li>
          ))}
        </ol>
      )}
      {more_best > 0 && <p class="soft">{words.more(more_best)}</p>}
    </>
  );
}

/** Greets each step forward, but not a step back or a reload. */
function useApplause({ step, last_step, owners }: FinaleView, isLoud: boolean) {
  const before = useRef(step);
  useEffect(() => {
    const isForward = step > before.current;
    before.current = step;
    if (isForward && step === last_step) celebrate(confetti);
    if (!isForward || !isLoud) return;
    if (step === last_step) playFanfare();
    else
      playTones(
        (owners ? [72, 79, 84] : [67]).map((note, beat) => ({ note, at: beat * 0.09, wave: "triangle" })),
      );
  }, [step]);
}

/** The step that the host has reached. Only the big screen is loud. */
export function FinaleStage({ finale, shared, isLoud = false }: FinaleProps & { isLoud?: boolean }) {
  useApplause(finale, isLoud);
  return (
    <section class="bingo-finale" aria-label={t().finale.title} aria-live="polite">
      {finale.step < finale.last_step ? (
        <FactOnStage finale={finale} shared={shared} />
      ) : (
        <BestGuessers {...finale} />
      )}
    </section>
  );
}

/** The same on a guest's phone, over their card. */
export function FinaleNews(props: FinaleProps) {
  return (
    <div class="bingo-news panel">
      <FinaleStage {...props} />
    </div>
  );
}

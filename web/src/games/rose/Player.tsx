import { useMemo } from "preact/hooks";
import { language } from "../../i18n/language";
import { act } from "../../pages/act";
import { Button } from "../../ui/Button";
import type { PlayerProps } from "../game";
import { About } from "./About";
import { Rose } from "./art/Rose";
import { Categories } from "./Categories";
import { rose } from "./card";
import { Ending } from "./Ending";
import { Keyboard } from "./Keyboard";
import type { Messages, SeatView, SharedView } from "./messages";
import { useMusic } from "./music";
import { headline, useNews } from "./news";
import { Prologue } from "./Prologue";
import { Trackers } from "./Trackers";
import { Word } from "./Word";
import { categoryName, t } from "./words";

/** How far a player has come through the host's list. */
function progressOf({ phase, words_left }: SeatView, { words }: SharedView): string | null {
  if (phase === "choosing" || words === null || words_left === null) return null;
  // The word in play may have been withdrawn since.
  return t().progress(Math.max(1, words - words_left), words);
}

export function Player({ room, shared, seat }: PlayerProps<Messages>) {
  useMusic();
  const news = useNews(seat);
  const { phase } = seat;

  const won = phase === "won";
  const art = useMemo(() => <Rose petalsLeft={seat.petals} won={won} />, [seat.petals, won]);

  const pending = room.pending.value;
  const sent = pending.flatMap((command) => (command.type === "guess" ? command.letter : []));
  const choosing = pending.flatMap((command) => (command.type === "choose" ? command.category : [])).pop();
  const dealing = choosing !== undefined || pending.some(({ type }) => type === "next");
  const playing = phase === "ready" || phase === "guessing";

  const choose = (category: string) => act(room, { type: "choose", category });
  const next = () => act(room, { type: "next" });
  // A letter that arrives just after the word's end is refused, which is not worth a message.
  const guess = (letter: string) => room.send({ type: "guess", letter });

  return (
    <div class="rose-game" data-phase={phase}>
      <Categories
        offers={seat.categories}
        chosen={choosing ?? seat.category}
        frozen={phase === "guessing" || sent.length > 0}
        progress={progressOf(seat, shared)}
        onChoose={choose}
      />
      <div class="rose-stage">
        <h1>{rose.name[language.value]}</h1>
        {art}
        <Trackers seat={seat} />
        <About />
        {phase !== "choosing" && phase !== "ready" && (
          <Button class="rose-reset" kind={playing ? "plain" : "primary"} busy={dealing} onClick={next}>
            {t().reset[phase]}
          </Button>
        )}
      </div>
      <div class="rose-page">
        {phase === "choosing" ? (
          <Prologue ownWords={shared.words} onBegin={() => choose("custom")} />
        ) : (
          <>
            <p class="rose-chapter">{categoryName(seat.category ?? "")}</p>
            <Word seat={seat} />
            <p class="rose-headline">{headline(seat, news)}</p>
          </>
        )}
      </div>
      <Keyboard seat={seat} sent={sent} awake={playing && !dealing} onLetter={guess} />
      {seat.answer !== null && !dealing && (
        <Ending seat={seat} unlocked={news?.unlocked === true} onNext={next} />
      )}
    </div>
  );
}

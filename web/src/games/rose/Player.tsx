import { useMemo } from "preact/hooks";
import { language } from "../../i18n/language";
import { act } from "../../pages/act";
import { useGame } from "../../pages/game-context";
import { Button } from "../../ui/Button";
import { lazily } from "../../ui/lazily";
import type { PlayerProps } from "../game";
import { About } from "./About";
import { Rose } from "./art/Rose";
import { Categories } from "./Categories";
import { rose } from "./card";
import { Ending } from "./Ending";
import { Guessing } from "./Guessing";
import { keyGrids } from "./Keys";
import type { Messages, SeatView, SharedView } from "./messages";
import { useMusic } from "./music";
import { useNews } from "./news";
import { Trackers } from "./Trackers";
import { categoryName, t } from "./words";

const Spelling = lazily(async () => (await import("./spelling/Spelling")).Spelling);

/** How far a player has come through the host's list, or through the words that they missed. */
function progressOf({ phase, words_left, second_chance }: SeatView, { words }: SharedView): string | null {
  if (phase === "choosing" || words === null || words_left === null) return null;
  if (second_chance) return t().missed.progress(words_left);
  // The word in play may have been withdrawn since.
  return t().progress(Math.max(1, words - words_left), words);
}

export function Player(props: PlayerProps<Messages>) {
  const { room, shared, seat } = props;
  useMusic(seat);
  const news = useNews(seat);
  const { phase } = seat;

  const won = phase === "won";
  const art = useMemo(() => <Rose petalsLeft={seat.petals} won={won} />, [seat.petals, won]);

  const pending = room.pending.value;
  const isSent = (...types: string[]) => pending.some(({ type }) => types.includes(type));
  const choosing = pending.flatMap((command) => (command.type === "choose" ? command.category : [])).pop();
  const dealing = isSent("choose", "next", "retry_missed");
  const playing = phase === "ready" || phase === "guessing";

  const next = () => act(room, { type: "next" });
  const retry = () => act(room, { type: "retry_missed" });

  const isOwnList = !useGame().group && room.info.value.solo;
  function nameOf(id: string) {
    if (seat.second_chance) return t().missed.title;
    return id === "custom" && isOwnList ? t().host.yourWords : categoryName(id);
  }
  const resetLabels = shared.words === null ? t().reset : t().resetInList;
  const Play = shared.mode === "spell" ? Spelling : Guessing;

  return (
    <div
      class="rose-game"
      data-phase={phase}
      data-mode={shared.mode}
      style={keyGrids(shared.alphabet.length)}
    >
      <Categories
        offers={seat.categories}
        chosen={choosing ?? seat.category}
        frozen={phase === "guessing" || isSent("guess", "spell")}
        giveUpLabel={resetLabels.guessing}
        nameOf={nameOf}
        progress={progressOf(seat, shared)}
        onChoose={(category) => act(room, { type: "choose", category })}
      >
        {seat.missed_words > 0 && (
          <button type="button" class="rose-category rose-retry" onClick={() => dealing || retry()}>
            {t().missed.retry(seat.missed_words)}
          </button>
        )}
      </Categories>
      <div class="rose-stage">
        <h1>{rose.name[language.value]}</h1>
        {art}
        <Trackers seat={seat} />
        <About mode={shared.mode} giveUpLabel={resetLabels.guessing} />
        {phase !== "choosing" && phase !== "ready" && (
          <Button class="rose-reset" kind={playing ? "plain" : "primary"} busy={dealing} onClick={next}>
            {resetLabels[phase]}
          </Button>
        )}
      </div>
      <Play {...props} chapter={nameOf(seat.category ?? "")} news={news} awake={playing && !dealing} />
      {seat.answer !== null && !dealing && (
        <Ending
          seat={seat}
          unlocked={news?.unlocked === true}
          nextLabel={resetLabels[won ? "won" : "lost"]}
          onNext={next}
          onRetry={retry}
        />
      )}
    </div>
  );
}

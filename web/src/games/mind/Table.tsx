import { useLayoutEffect, useRef } from "preact/hooks";
import { useWakeLock } from "../../ui/hooks";
import { Hand } from "./Hand";
import { useOwnCards } from "./own-cards";
import { BlindPile, Pile } from "./Pile";
import { Prompt } from "./Prompt";
import { isLarge, playerHere, type TableProps } from "./props";
import { hasCardsToShow, Reveal, TurnedPile } from "./Reveal";
import { Seats } from "./Seats";
import { Supplies } from "./Supplies";
import { Title } from "./Title";
import type { TurningOver } from "./turning-over";
import { t } from "./words";

/** Each phase has one control that matters, and the focus goes to it unless a dialog is open. */
function useFocusOnPhase(step: string) {
  const table = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.querySelector("dialog[open]")) return;
    table.current?.querySelector<HTMLElement>("[data-leads=true]")?.focus();
  }, [step]);
  return table;
}

export function Table({
  room,
  shared,
  hand,
  turning,
}: TableProps & { hand: number[]; turning?: TurningOver }) {
  const { phase, level, levels, last, until } = shared;
  const me = playerHere({ room, shared });
  const own = useOwnCards({ room, shared }, hand);
  const table = useFocusOnPhase(`${phase} ${shared.run} ${Boolean(turning)}`);
  useWakeLock();
  const awaitsPlayers = phase === "focusing" && until === null;
  const paused = awaitsPlayers || phase === "voting";
  const reveals = awaitsPlayers && last !== null && hasCardsToShow(last);

  function stage() {
    if (turning)
      return (
        <div class="mind-reveal">
          <TurnedPile cards={turning.cards} turned={turning.turned} />
        </div>
      );
    if (reveals) return <Reveal key={last.count} room={room} shared={shared} last={last} />;
    if (shared.blind)
      return <BlindPile room={room} shared={shared} inTheAir={me ? me.cards - own.cards.length : 0} />;
    return <Pile room={room} shared={shared} inTheAir={own.inTheAir} />;
  }

  return (
    <div class="mind-table" data-phase={phase} data-paused={paused} data-large={isLarge(shared)} ref={table}>
      <header class="mind-status">
        <Title room={room}>
          {t().level(level)} <small>{t().ofLevels(levels)}</small>
        </Title>
        <Supplies lives={shared.lives} mostLives={shared.most_lives} shurikens={shared.shurikens} />
      </header>
      <Seats shared={shared} players={shared.players.filter((player) => player !== me)} />
      <div class="mind-stage">{stage()}</div>
      {turning ? (
        <div class="mind-prompt">
          <p class="mind-headline">{t().blind.turning}</p>
        </div>
      ) : (
        <Prompt room={room} shared={shared} />
      )}
      {me && <Hand room={room} shared={shared} me={me} cards={own.cards} />}
    </div>
  );
}

import { useLayoutEffect, useRef } from "preact/hooks";
import { useWakeLock } from "../../ui/hooks";
import { Hand } from "./Hand";
import { useOwnCards } from "./own-cards";
import { Pile } from "./Pile";
import { Prompt } from "./Prompt";
import { playerHere, type TableProps } from "./props";
import { hasCardsToShow, Reveal } from "./Reveal";
import { Seats } from "./Seats";
import { Supplies } from "./Supplies";
import { Title } from "./Title";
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

export function Table({ room, shared, hand }: TableProps & { hand: number[] }) {
  const { phase, level, levels, last, until } = shared;
  const me = playerHere({ room, shared });
  const own = useOwnCards({ room, shared }, hand);
  const table = useFocusOnPhase(`${phase} ${shared.run}`);
  useWakeLock();
  const awaitsPlayers = phase === "focusing" && until === null;
  const paused = awaitsPlayers || phase === "voting";
  const reveals = awaitsPlayers && last !== null && hasCardsToShow(last);

  return (
    <div class="mind-table" data-phase={phase} data-paused={paused} ref={table}>
      <header class="mind-status">
        <Title room={room}>
          {t().level(level)} <small>{t().ofLevels(levels)}</small>
        </Title>
        <Supplies lives={shared.lives} shurikens={shared.shurikens} />
      </header>
      <Seats shared={shared} players={shared.players.filter((player) => player !== me)} />
      <div class="mind-stage">
        {reveals ? (
          <Reveal key={last.count} room={room} shared={shared} last={last} />
        ) : (
          <Pile room={room} shared={shared} inTheAir={own.inTheAir} />
        )}
      </div>
      <Prompt room={room} shared={shared} />
      {me && <Hand room={room} shared={shared} me={me} cards={own.cards} />}
    </div>
  );
}

import { classes } from "../../ui/classes";
import { Token } from "./art/Token";
import { Card, CardBack, CardRow } from "./Cards";
import type { Last } from "./messages";
import { teamOf, whoIs } from "./names";
import type { TableProps } from "./props";
import { byOwner } from "./story";
import { isOutOfOrder } from "./turning-over";
import { t } from "./words";

export const hasCardsToShow = (last: Last) => last.discarded.length > 0 || last.cleared !== undefined;

const mostWithMoons = 8;

/** A blind pile in the order laid, with the first so many face up. */
export function TurnedPile({ cards, turned = cards.length }: { cards: number[]; turned?: number }) {
  return (
    <ol
      class={classes("mind-row mind-turned", cards.length > mostWithMoons && "mind-many")}
      data-few={cards.length <= 4}
      aria-label={t().pile}
    >
      {cards.map((card, place) => {
        if (place >= turned)
          return (
            <li key={card} aria-hidden="true">
              <CardBack />
            </li>
          );
        const isWrong = isOutOfOrder(cards, place);
        return (
          <li key={card}>
            <Card value={card} look={isWrong ? "lost" : "lit"} />
            {isWrong && <span class="sr-only">{t().blind.outOfOrder}</span>}
          </li>
        );
      })}
    </ol>
  );
}

/** The cards that stopped play, face up, under the names of those who had them. */
export function Reveal({ room, shared, last }: TableProps & { last: Last }) {
  const who = whoIs(teamOf(shared), room.you.value.seat);
  const groups = [
    ...byOwner(last.discarded, who).map((group) => ({ ...group, lost: true })),
    ...byOwner(last.turned_over ? [] : last.laid, who).map((group) => ({ ...group, lost: false })),
  ];
  const crowded = last.discarded.length + last.laid.length > 4;
  const isTight = groups.length > 4 || last.turned_over;

  return (
    <div class="mind-reveal" data-event={last.event} data-crowded={crowded} data-turned={last.turned_over}>
      {last.turned_over && <TurnedPile cards={last.laid.map(({ card }) => card)} />}
      <div class={classes("mind-reveal-cards", isTight && "mind-many")}>
        {groups.map(({ owner, cards, lost }) => {
          const label = lost ? t().had(owner) : t().laid(owner);
          return (
            <div key={label}>
              <p aria-hidden="true">{label}</p>
              <CardRow label={label} values={cards} lookOf={() => (lost ? "lost" : "lit")} />
            </div>
          );
        })}
      </div>
      {last.reward && (
        <p class="mind-reward">
          <Token kind={last.reward} /> {t().rewards[last.reward]}
        </p>
      )}
    </div>
  );
}

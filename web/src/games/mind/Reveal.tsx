import { Token } from "./art/Token";
import { CardRow } from "./Cards";
import type { Last } from "./messages";
import { whoIs } from "./names";
import type { TableProps } from "./props";
import { byOwner } from "./story";
import { t } from "./words";

export const hasCardsToShow = (last: Last) => last.discarded.length > 0 || last.cleared !== undefined;

/** The cards that stopped play, face up, under the names of those who had them. */
export function Reveal({ room, shared, last }: TableProps & { last: Last }) {
  const who = whoIs(shared.team, room.you.value.seat);
  const groups = [
    ...byOwner(last.discarded, who).map((group) => ({ ...group, lost: true })),
    ...byOwner(last.laid, who).map((group) => ({ ...group, lost: false })),
  ];
  const crowded = last.discarded.length + last.laid.length > 4;

  return (
    <div class="mind-reveal" data-event={last.event} data-crowded={crowded}>
      <div class="mind-reveal-cards">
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

import { classes } from "../../ui/classes";
import { Dial } from "./art/Dial";
import { Card, CardRow } from "./Cards";
import type { TableProps } from "./props";
import { t } from "./words";

const cardsDrawn = 5;
const mostWithMoons = 6;

/** Each card lies askew in its own way, and the same on every screen. */
const tiltOf = (card: number) => ((card * 37) % 17) - 8;

export function Pile({ room, shared, inTheAir }: TableProps & { inTheAir: number[] }) {
  const { pile, discards, last } = shared;
  const cards = [...pile, ...inTheAir].sort((one, other) => one - other).slice(-cardsDrawn);
  const top = cards.at(-1);
  const isOwn = (card: number) =>
    inTheAir.includes(card) ||
    last?.laid.some((laid) => laid.card === card && laid.seat === room.you.value.seat && !laid.stand_in);

  return (
    <>
      <div class="mind-pile" role="img" aria-label={top === undefined ? t().emptyPile : t().pileShows(top)}>
        <Dial value={top ?? 0} />
        {top === undefined ? <span class="mind-slot" /> : <i class="mind-ripple" key={`ripple ${top}`} />}
        {cards.map((card) => (
          <Card
            key={card}
            value={card}
            look={card === top ? "lit" : undefined}
            style={{ "--tilt": tiltOf(card), "--from": isOwn(card) ? 1 : -1 }}
          />
        ))}
      </div>
      {discards.length > 0 && (
        <CardRow
          class={classes("mind-discards", discards.length > mostWithMoons && "mind-many")}
          label={t().discards}
          values={discards}
          lookOf={() => "lost"}
        />
      )}
    </>
  );
}

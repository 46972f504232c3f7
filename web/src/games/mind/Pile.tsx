import { classes } from "../../ui/classes";
import { Dial } from "./art/Dial";
import { Card, CardBack, CardRow } from "./Cards";
import { teamOf } from "./names";
import type { TableProps } from "./props";
import { t } from "./words";

const cardsDrawn = 5;
const mostWithMoons = 6;

/** Each card lies askew in its own way, and the same on every screen. */
const tiltOf = (card: number) => ((card * 37) % 17) - 8;

function Discards({ cards }: { cards: number[] }) {
  if (cards.length === 0) return null;
  const look = classes("mind-discards", cards.length > mostWithMoons && "mind-many");
  return <CardRow class={look} label={t().discards} values={cards} lookOf={() => "lost"} />;
}

export function Pile({ room, shared, inTheAir }: TableProps & { inTheAir: number[] }) {
  const { pile, discards, last } = shared;
  const cards = [...pile.flatMap((card) => card ?? []), ...inTheAir]
    .sort((one, other) => one - other)
    .slice(-cardsDrawn);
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
      <Discards cards={discards} />
    </>
  );
}

/** Its dial shows how many of the level's cards are down. */
export function BlindPile({ room, shared, inTheAir }: TableProps & { inTheAir: number }) {
  const { pile, discards, last, level } = shared;
  const count = pile.length + inTheAir;
  const places = Array.from({ length: count }, (_, place) => place).slice(-cardsDrawn);
  const isOwn = (place: number) => place >= pile.length || last?.seat === room.you.value.seat;
  return (
    <>
      <div class="mind-pile" role="img" aria-label={count === 0 ? t().emptyPile : t().blind.pile(count)}>
        <Dial value={(100 * count) / (level * teamOf(shared).length - discards.length)} />
        {count === 0 ? <span class="mind-slot" /> : <i class="mind-ripple" key={`ripple ${count}`} />}
        {places.map((place) => (
          <CardBack key={place} style={{ "--tilt": tiltOf(2 * place), "--from": isOwn(place) ? 1 : -1 }} />
        ))}
      </div>
      <Discards cards={discards} />
    </>
  );
}

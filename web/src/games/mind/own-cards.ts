import { useMemo } from "preact/hooks";
import type { TableProps } from "./props";

/** A tapped card leaves the hand at once. It is in the air until the pile shows it, or it comes back. */
export function useOwnCards({ room, shared }: TableProps, hand: number[]) {
  const playing = shared.phase === "playing";
  const whenPlayBegan = useMemo(() => hand, [playing, shared.run]);
  if (!playing) return { cards: hand, inTheAir: [] };

  const tapped = room.pending.value.flatMap((command) =>
    command.type === "play" && command.run === shared.run ? command.card : [],
  );
  const cards = hand.filter((card) => !tapped.includes(card));
  const inTheAir = whenPlayBegan.filter((card) => !cards.includes(card) && !shared.pile.includes(card));
  return { cards, inTheAir };
}

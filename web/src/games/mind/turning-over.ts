import { useEffect, useRef, useState } from "preact/hooks";
import type { SharedView } from "./messages";
import { isUnderWay } from "./props";
import { sounds } from "./sounds";

export interface TurningOver {
  /** The table as it stood, which does not give the outcome away. */
  before: SharedView;
  cards: number[];
  /** How many are face up so far. */
  turned: number;
}

const stepMs = (cards: number) => Math.min(700, Math.max(150, 5000 / cards));

export const isOutOfOrder = (cards: number[], place: number) => (cards[place] ?? 0) < (cards[place - 1] ?? 0);

/** The server turns a blind pile over at once. This goes through it card by card, and is then null. */
export function useTurningOver(shared: SharedView): TurningOver | null {
  const before = useRef(shared);
  const [turned, setTurned] = useState(0);
  const { last, phase } = shared;
  const cards = last?.turned_over ? last.laid.map(({ card }) => card) : [];
  const isNews = last?.count !== before.current.last?.count && isUnderWay(before.current);
  const isTurning = isNews && cards.length > 0 && turned <= cards.length && phase !== "playing";
  if (!isTurning) before.current = shared;

  useEffect(() => {
    if (!isTurning) return setTurned(0);
    const top = cards[turned - 1];
    if (isOutOfOrder(cards, turned - 1)) sounds.pause();
    else if (top !== undefined) sounds.card(top);
    const timer = setTimeout(() => setTurned(turned + 1), stepMs(turned === cards.length ? 1 : cards.length));
    return () => clearTimeout(timer);
  }, [isTurning, turned]);
  return isTurning ? { before: before.current, cards, turned } : null;
}

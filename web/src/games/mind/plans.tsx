import { signal } from "@preact/signals";
import type { GamePlans } from "../plans";
import { DeckChoice } from "./DeckChoice";
import { t } from "./words";

const lowest = signal(0);

function choose(card: number) {
  lowest.value = card;
}

export const plans: GamePlans = {
  activity: {
    Fields: () => <DeckChoice value={lowest.value} onChange={choose} />,
    read: () => ({ options: { lowest_card: lowest.value } }),
  },
  problems: () => t().problems,
};

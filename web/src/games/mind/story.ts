import { formatList, formatNumber } from "../../i18n/language";
import type { Last, OwnedCard } from "./messages";
import type { WhoIs } from "./props";
import { t } from "./words";

export function byOwner(owned: OwnedCard[]) {
  return [...new Set(owned.map(({ seat }) => seat))].map((seat) => ({
    seat,
    cards: owned.filter((each) => each.seat === seat).map(({ card }) => card),
  }));
}

/** What happened, in a few words. A card that simply landed needs none. */
export function headline(last: Last, who: WhoIs): string {
  const cleared = last.cleared === undefined ? "" : t().cleared(last.cleared);
  const event = last.event === "played" ? "" : t().events[last.event](who(last.seat));
  return `${event} ${cleared}`.trim();
}

/** "Ben played 45. You had 12 and 30." */
export function cardsInWords({ laid, discarded }: Pick<Last, "laid" | "discarded">, who: WhoIs): string {
  const tell = (owned: OwnedCard[], verb: (name: string | null) => string) =>
    byOwner(owned).map(({ seat, cards }) => `${verb(who(seat))} ${formatList(cards.map(formatNumber))}.`);
  return [...tell(laid, t().laid), ...tell(discarded, t().had)].join(" ");
}

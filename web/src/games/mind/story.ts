import { formatList, formatNumber } from "../../i18n/language";
import type { Last, OwnedCard } from "./messages";
import type { Who, WhoIs } from "./names";
import { t } from "./words";

export function byOwner(owned: OwnedCard[], who: WhoIs) {
  const groups = new Map<Who, number[]>();
  for (const each of owned) groups.set(who(each), [...(groups.get(who(each)) ?? []), each.card]);
  return [...groups].map(([owner, cards]) => ({ owner, cards }));
}

/** What happened, in a few words. A card that simply landed needs none. */
export function headline(last: Last, who: WhoIs): string {
  const cleared = last.cleared === undefined ? "" : t().cleared(last.cleared);
  if (last.turned_over)
    return `${last.event === "mistake" ? t().blind.disorder : t().blind.inOrder} ${cleared}`.trim();
  const event = last.event === "played" ? "" : t().events[last.event](who(last));
  return `${event} ${cleared}`.trim();
}

/** "Ben played 45. You had 12 and 30." */
export function cardsInWords(
  { laid, discarded, turned_over }: Pick<Last, "laid" | "discarded" | "turned_over">,
  who: WhoIs,
): string {
  const tell = (owned: OwnedCard[], verb: (owner: Who) => string) =>
    byOwner(owned, who).map(({ owner, cards }) => `${verb(owner)} ${formatList(cards.map(formatNumber))}.`);
  const onThePile = turned_over ? [t().blind.pileWas(laid.map(({ card }) => card))] : tell(laid, t().laid);
  return [...onThePile, ...tell(discarded, t().had)].join(" ");
}

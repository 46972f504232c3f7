import type { NamedSeat, SharedView } from "./messages";
import { t } from "./words";

/** A name, or null for the reader: the catalogues say "you" in their own way. */
export type Who = string | null;
export type WhoIs = (owner: { seat?: number; stand_in?: boolean }) => Who;

export const whoIs =
  (team: NamedSeat[], you: number | null): WhoIs =>
  ({ seat, stand_in }) => {
    const who = seat === you ? null : (team.find((each) => each.seat === seat)?.name ?? t().someone);
    return stand_in ? t().standIn(who) : who;
  };

const longestWhole = 14;

function shortened(name: string): string {
  const [first, ...others] = name.split(" ");
  const [initial] = others.pop() ?? "";
  return name.length > longestWhole && initial ? `${first} ${initial}.` : name;
}

/** A phone in play has room for "Christopher M.". Names that would then be alike stay whole. */
export function withShortNames(shared: SharedView): SharedView {
  const shorten = <Named extends NamedSeat>(named: Named, _: number, all: Named[]) => {
    const name = shortened(named.name);
    const isAlike = all.some((other) => other !== named && shortened(other.name) === name);
    return isAlike ? named : { ...named, name };
  };
  return { ...shared, players: shared.players.map(shorten), team: shared.team?.map(shorten) };
}

/** Those who were dealt into the latest game. */
export const teamOf = ({ team, players }: SharedView): NamedSeat[] => team ?? players;

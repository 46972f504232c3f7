import type { Room } from "../../connection/room";
import type { Messages, SharedView } from "./messages";

export interface TableProps {
  room: Room<Messages>;
  shared: SharedView;
}

/** The player at this screen, unless it is a projector or the game began without them. */
export const playerHere = ({ room, shared }: TableProps) =>
  shared.players.find(({ seat }) => seat === room.you.value.seat);

/** A seat's name, or null for the reader's own: the catalogues say "you" in their own way. */
export type Who = string | null;
export type WhoIs = (seat?: number) => Who;

export const whoIs =
  (players: { seat: number; name: string }[], you: number | null): WhoIs =>
  (seat) =>
    seat === you ? null : (players.find((player) => player.seat === seat)?.name ?? "?");

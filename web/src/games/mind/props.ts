import type { Room } from "../../connection/room";
import type { Messages, SharedView } from "./messages";

export interface TableProps {
  room: Room<Messages>;
  shared: SharedView;
}

/** The player at this screen, unless it is a projector or the game began without them. */
export const playerHere = ({ room, shared }: TableProps) =>
  shared.players.find(({ seat }) => seat === room.you.value.seat);

/** Past four, a phone has to draw the table more tightly. */
export const isLarge = ({ players }: SharedView) => players.length > 4;

export const isUnderWay = ({ phase }: SharedView) => !["lobby", "won", "lost"].includes(phase);

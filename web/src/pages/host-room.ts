import { createRoom } from "../connection/api";
import type { CreateRoom } from "../connection/messages";
import type { GameMessages, Room } from "../connection/room";
import { forget } from "../connection/visits";
import { navigate } from "./router";

/** A host's browser opens the host's page at a room's address, unless it asks to come as a guest. */
export const roomAddress = (code: string, asGuest = false) => `r/${code}${asGuest ? "?guest" : ""}`;

/** Makes a room and goes to it. */
export async function hostRoom(room: CreateRoom) {
  navigate(roomAddress((await createRoom(room)).code));
}

/** Goes back to the join form, so that someone else can use this device. A host's token is kept. */
export function leaveRoom<M extends GameMessages>(room: Room<M>) {
  if (room.you.value.host) navigate(roomAddress(room.code, true));
  else forget(room.token);
}

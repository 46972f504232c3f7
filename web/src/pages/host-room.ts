import { createRoom } from "../connection/api";
import type { CreateRoom } from "../connection/messages";
import { tagOf } from "../connection/visits";
import { navigate } from "./router";

/** A host's browser opens the host's page at a room's address, unless it asks to come as a guest. */
export const roomAddress = (code: string, asGuest = false) => `r/${code}${asGuest ? "?guest" : ""}`;

/** Makes a room and goes to it. */
export async function hostRoom(room: CreateRoom) {
  const { code, token } = await createRoom(room);
  navigate(roomAddress(code), { player: tagOf(token) });
}

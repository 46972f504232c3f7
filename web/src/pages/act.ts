import { Failure } from "../connection/http";
import type { RoomCommand } from "../connection/messages";
import type { GameMessages, Room } from "../connection/room";
import { explain } from "../i18n/problems";
import { toast } from "../ui/Announcer";

/** Sends a command, says why if it is refused, and gives whether it was taken. */
export async function act<M extends GameMessages>(room: Room<M>, command: M["command"] | RoomCommand) {
  const { error } = await room.send(command);
  if (error) toast(explain(error));
  return !error;
}

/** The same for a form or a `Confirm`, which shows the refusal itself: it is thrown as a `Failure`. */
export async function insist<M extends GameMessages>(room: Room<M>, command: M["command"] | RoomCommand) {
  const { error } = await room.send(command);
  if (error) throw new Failure(error);
}

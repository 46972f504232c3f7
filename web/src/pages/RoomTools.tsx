import type { Room } from "../connection/room";

export function RoomTools({ room }: { room: Room }) {
  return room.info.value.solo ? null : <strong>{room.code}</strong>;
}

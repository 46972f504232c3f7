import { qrUrl } from "../connection/api";
import type { GameMessages, Room } from "../connection/room";

export function Invitation<M extends GameMessages>({ room }: { room: Room<M> }) {
  const link = room.info.value.join_url;
  return (
    <div class="stack">
      <strong>{room.code}</strong>
      <img src={qrUrl(link)} alt={link} width={200} height={200} />
    </div>
  );
}

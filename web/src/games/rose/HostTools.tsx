import type { HostProps } from "../game";
import type { Messages } from "./messages";
import { Scores } from "./Projector";

export function HostTools({ room, host }: HostProps<Messages>) {
  return room.you.value.seat !== null ? <Scores players={host.players} /> : null;
}

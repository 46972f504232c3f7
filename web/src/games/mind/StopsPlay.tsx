import { useEffect } from "preact/hooks";
import { playerHere, type TableProps } from "./props";

/** Goes in each dialog that hides the table, and calls stop for a player who cannot see their cards. */
export function StopsPlay({ room }: Pick<TableProps, "room">) {
  const shared = room.shared.value;
  const mustStop = shared.phase === "playing" && Boolean(playerHere({ room, shared })?.cards);
  useEffect(() => {
    if (mustStop) room.send({ type: "stop" });
  }, [mustStop]);
  return null;
}

import { useLayoutEffect, useState } from "preact/hooks";
import type { Room } from "../connection/room";
import { load, save } from "../connection/storage";
import type { Round, RoundMessages } from "./drill";

/**
 * Whether the latest round's results are on show, and the way to leave them for the start page. They outlast
 * a reload, but someone who comes back to play alone starts at the start page.
 */
export function useResults(room: Room<RoundMessages>, { phase, round }: Round) {
  const key = `results-closed/${room.code}`;
  const isOld = room.info.peek().solo && phase === "over";
  const [closed, setClosed] = useState(() => load(key, isOld ? round : 0, "sessionStorage"));
  useLayoutEffect(() => {
    save(key, closed, "sessionStorage");
    return () => save(key, null, "sessionStorage");
  }, [closed]);
  return { shown: phase === "over" && closed !== round, close: () => setClosed(round) };
}

import { useComputed } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { connect, release } from "../connection/connections";
import { type GameMessages, Room } from "../connection/room";
import type { Visit } from "../connection/visits";
import { useLasting } from "../ui/hooks";

const unreachableAfterMs = 6000;

/** Stays connected for as long as the component lives, so give that the token as its key. */
export function useConnection<M extends GameMessages>(visit: Visit) {
  const connection = useMemo(() => connect(visit), []);
  const hasView = useComputed(() => connection.view.value !== null).value;
  const room = useMemo(() => {
    const first = connection.view.peek();
    return first && new Room<M>(connection, first);
  }, [hasView]);
  useLayoutEffect(() => () => release(connection), []);
  return { room, ended: connection.ended.value, unreachable: useLasting(!room, unreachableAfterMs) };
}

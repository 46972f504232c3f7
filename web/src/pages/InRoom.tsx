import { useComputed } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { connect, release } from "../connection/connections";
import type { Problem } from "../connection/messages";
import { Room } from "../connection/room";
import { remember, type Visit } from "../connection/visits";
import { t } from "../i18n/words";
import { announce } from "../ui/Announcer";
import { Button } from "../ui/Button";
import { useLasting } from "../ui/hooks";
import { Notice, Waiting } from "../ui/Notice";
import { useQuietGuest } from "../ui/sound";
import { useGame } from "./game-context";
import { Projector } from "./host/Projector";
import { askWhoIsPlaying, heldSeats, joinAsSomeoneElse } from "./players/current";
import { AllGames, Unreachable } from "./Trouble";

// A link that mends itself within a moment is not worth a word.
const offlineAfterMs = 1000;
const unreachableAfterMs = 6000;

function OfflineBanner({ room }: { room: Room }) {
  const text = useGame().page.offlineWarning?.(room) ?? t().frame.offline;
  useEffect(() => announce(text), []);
  return (
    <p class="banner" aria-hidden="true">
      <span class="spinner" />
      {text}
    </p>
  );
}

function Screen({ room }: { room: Room }) {
  const { page } = useGame();
  const seat = room.seat.value;
  if (room.you.value.seat !== null) return <page.Player room={room} shared={room.shared.value} seat={seat} />;
  const host = room.host.value;
  return host && <Projector room={room} shared={room.shared.value} host={host} />;
}

function OpenRoom({ room }: { room: Room }) {
  const game = useGame();
  const { host, name, seat } = room.you.value;
  const { solo, hosted } = room.info.value;
  const offline = useLasting(!room.online.value, offlineAfterMs);
  useQuietGuest(hosted && !host && !game.page.soundForGuests);

  useLayoutEffect(() => {
    game.room.value = room;
    remember({ code: room.code, token: room.token, game: game.card.id, host, solo, name, seat });
    return () => {
      game.room.value = null;
    };
  }, [room, host, name]);

  return (
    <>
      {offline && <OfflineBanner room={room} />}
      <Screen room={room} />
    </>
  );
}

function Removed({ visit }: { visit: Visit }) {
  const words = t().trouble;
  const leave = heldSeats(visit.code).length > 1 ? askWhoIsPlaying : joinAsSomeoneElse;
  return (
    <Notice icon="door" title={words.removedTitle} text={words.removed(visit.name ?? "")}>
      <Button onClick={leave}>{t().player.joinAsAnother}</Button>
      <AllGames />
    </Notice>
  );
}

interface InRoomProps {
  visit: Visit;
  /** The room is gone, or the token is no longer good. */
  onEnded(problem: Problem): void;
}

/** Stays connected to a room and shows it. Give it the token as its key. */
export function InRoom({ visit, onEnded }: InRoomProps) {
  const connection = useMemo(() => connect(visit), []);
  const hasView = useComputed(() => connection.view.value !== null).value;
  const room = useMemo(() => {
    const first = connection.view.peek();
    return first && new Room(connection, first);
  }, [hasView]);
  const ended = connection.ended.value;
  const unreachable = useLasting(!room, unreachableAfterMs);

  useLayoutEffect(() => () => release(connection), []);
  useEffect(() => {
    if (ended && ended.code !== "removed") onEnded(ended);
  }, [ended]);

  if (ended?.code === "removed") return <Removed visit={visit} />;
  if (room && !ended) return <OpenRoom room={room} />;
  return unreachable ? <Unreachable /> : <Waiting />;
}

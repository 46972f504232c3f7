import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Problem } from "../connection/messages";
import type { Room } from "../connection/room";
import { remember, type Visit } from "../connection/visits";
import { t } from "../i18n/words";
import { Button } from "../ui/Button";
import { Notice, Waiting } from "../ui/Notice";
import { useQuietGuest } from "../ui/sound";
import { useGame } from "./game-context";
import { Projector } from "./host/Projector";
import { OfflineBanner } from "./OfflineBanner";
import { askWhoIsPlaying, heldSeats, joinAsSomeoneElse } from "./players/current";
import { AllGames, Unreachable } from "./Trouble";
import { useConnection } from "./use-connection";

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
  useQuietGuest(hosted && !host && !game.page.soundForGuests);

  useLayoutEffect(() => {
    game.room.value = room;
    // A group keeps its own rooms' tokens.
    if (!game.group)
      remember({ code: room.code, token: room.token, game: game.card.id, host, solo, name, seat });
    return () => {
      game.room.value = null;
    };
  }, [room, host, name]);

  return (
    <>
      <OfflineBanner online={room.online.value} warning={game.page.offlineWarning?.(room)} />
      <Screen room={room} />
    </>
  );
}

function Removed({ visit }: { visit: Visit }) {
  const words = t().trouble;
  const { group } = useGame();
  const leave = heldSeats(visit.code).length > 1 ? askWhoIsPlaying : joinAsSomeoneElse;
  return (
    <Notice icon="door" title={words.removedTitle} text={words.removed(visit.name ?? "")}>
      {!group && (
        <>
          <Button onClick={leave}>{t().player.joinAsAnother}</Button>
          <AllGames />
        </>
      )}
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
  const { room, ended, unreachable } = useConnection(visit);
  useEffect(() => {
    if (ended && ended.code !== "removed") onEnded(ended);
  }, [ended]);

  if (ended?.code === "removed") return <Removed visit={visit} />;
  if (room && !ended) return <OpenRoom room={room} />;
  return unreachable ? <Unreachable /> : <Waiting />;
}

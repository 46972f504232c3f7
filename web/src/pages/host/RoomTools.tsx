import { useState } from "preact/hooks";
import type { Room } from "../../connection/room";
import { Button, IconButton } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { leaveRoom } from "../host-room";
import { Invitation } from "../Invitation";
import { HostControls } from "./HostControls";
import { t } from "./words";

function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

/** A class's tablets pass from hand to hand. */
function NotYou({ room }: { room: Room }) {
  const words = t().notYou;
  const name = room.you.value.name ?? "";
  const [asking, setAsking] = useState(false);
  return (
    <div class="row">
      <p class="soft">
        {t().playingAs} <strong>{name}</strong>
      </p>
      <Button onClick={() => setAsking(true)}>{words.title}</Button>
      {asking && (
        <Confirm
          title={words.title}
          yes={words.yes}
          danger
          onYes={() => leaveRoom(room)}
          onClose={() => setAsking(false)}
        >
          <p>{words[room.info.value.rejoin](name)}</p>
        </Confirm>
      )}
    </div>
  );
}

function RoomDialog({ room, title, onClose }: { room: Room; title: string; onClose(): void }) {
  const host = room.host.value;
  return (
    <Dialog title={title} wide={host !== null} onClose={onClose}>
      {host ? (
        <>
          <HostControls room={room} shared={room.shared.value} host={host} />
          <Button kind="primary" onClick={onClose}>
            {t().backToRoom}
          </Button>
        </>
      ) : (
        <>
          <Invitation room={room} />
          <NotYou room={room} />
        </>
      )}
    </Dialog>
  );
}

/** The room's button in the top bar: the controls for its host, the invitation for a guest. */
export function RoomTools({ room }: { room: Room }) {
  const [open, setOpen] = useState(false);
  const { solo, hosted } = room.info.value;
  const { host, seat } = room.you.value;
  if (solo || !hosted) return null;

  const title = host ? t().controls : t().invite;
  return (
    <>
      <Button class="room-button" icon={host ? "settings" : "people"} onClick={() => setOpen(true)}>
        <span class="room-button-title">{title}</span> <span class="room-button-code">{room.code}</span>
      </Button>
      {seat === null && document.fullscreenEnabled && (
        <IconButton icon="expand" class="wide-only" label={t().fullScreen} onClick={toggleFullScreen} />
      )}
      {open && <RoomDialog room={room} title={title} onClose={() => setOpen(false)} />}
    </>
  );
}

import { useState } from "preact/hooks";
import type { Room } from "../../connection/room";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Invitation } from "../Invitation";
import { joinCode } from "../join-link";
import { HostControls } from "./HostControls";
import { t } from "./words";

function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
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
        <Invitation room={room} />
      )}
    </Dialog>
  );
}

/** The room's button in the top bar: the controls for its host, the invitation for a guest. */
export function RoomTools({ room }: { room: Room }) {
  const [open, setOpen] = useState(false);
  const { solo, hosted, group } = room.info.value;
  const { host, seat } = room.you.value;
  if (solo || !hosted || (group && !host)) return null;

  const title = host ? t().controls : t().invite;
  return (
    <>
      <Button class="room-button" icon={host ? "settings" : "people"} onClick={() => setOpen(true)}>
        <span class="bar-label">{title}</span>{" "}
        <span class="room-button-code">{joinCode(room.info.value)}</span>
      </Button>
      {seat === null && document.fullscreenEnabled && (
        <IconButton icon="expand" class="wide-only" label={t().fullScreen} onClick={toggleFullScreen} />
      )}
      {open && <RoomDialog room={room} title={title} onClose={() => setOpen(false)} />}
    </>
  );
}

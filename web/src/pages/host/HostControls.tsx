import { useState } from "preact/hooks";
import { deleteRoom } from "../../connection/api";
import type { Lock } from "../../connection/messages";
import type { GameMessages, Room } from "../../connection/room";
import type { HostProps } from "../../games/game";
import { toast } from "../../ui/Announcer";
import { Button, LinkButton } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Confirm } from "../../ui/Dialog";
import { Switch } from "../../ui/Field";
import { act } from "../act";
import { useGame } from "../game-context";
import { roomAddress } from "../host-room";
import { Invitation } from "../Invitation";
import { joinLink } from "../join-link";
import { navigate } from "../router";
import { ConnectionHelp, OtherAddresses } from "./ConnectionHelp";
import { Results } from "./Results";
import { SearchableRoster } from "./Roster";
import { t } from "./words";

export function LockSwitch({ room }: { room: Room }) {
  const asked = room.pending.value.filter((command): command is Lock => command.type === "lock").at(-1);
  return (
    <Switch
      label={t().lock}
      hint={t().lockHelp}
      on={asked?.on ?? room.info.value.locked}
      onChange={(on) => act(room, { type: "lock", on })}
    />
  );
}

function Devices({ room }: { room: Room }) {
  const words = t().devices;
  const info = room.info.value;
  const [revealed, setRevealed] = useState(false);
  return (
    <section class="stack">
      <h3>{words.title}</h3>
      <OtherAddresses info={info} />
      <div class="row">
        <ConnectionHelp info={info} />
        <LinkButton icon="people" href={roomAddress(room.code, true)} target="_blank">
          {words.play}
        </LinkButton>
      </div>
      <div class="row">
        <Button icon="key" onClick={() => setRevealed(!revealed)}>
          {revealed ? words.hide : words.reveal}
        </Button>
        <p class="field-hint">{words.warning}</p>
      </div>
      {revealed && <CopyField label={words.link} value={`${joinLink(info)}#host=${room.token}`} />}
    </section>
  );
}

function Deletion({ room }: { room: Room }) {
  const words = t().deletion;
  const [asking, setAsking] = useState(false);

  async function erase() {
    await deleteRoom(room);
    navigate("./", { replace: true });
    toast(words.done);
  }

  return (
    <section class="row">
      <Button kind="danger" icon="trash" onClick={() => setAsking(true)}>
        {words.open}
      </Button>
      {asking && (
        <Confirm title={words.title} yes={words.yes} danger onYes={erase} onClose={() => setAsking(false)}>
          <p>{words.text}</p>
        </Confirm>
      )}
    </section>
  );
}

/** The same controls for a host at the projector and a host who plays on a phone. */
export function HostControls(props: HostProps<GameMessages>) {
  const { room, host } = props;
  const { page, group } = useGame();
  const { HostTools } = page;
  return (
    <div class="host-controls">
      {group?.controls}
      {room.you.value.seat !== null && <Invitation room={room} />}
      <section class="stack">
        <h3>{t().roster.title}</h3>
        <SearchableRoster room={room} rows={host.seats} />
        <LockSwitch room={room} />
      </section>
      {HostTools && (
        <section class="stack">
          <HostTools {...props} />
        </section>
      )}
      <Results room={room} />
      {!room.info.value.group && (
        <>
          <Devices room={room} />
          <Deletion room={room} />
        </>
      )}
    </div>
  );
}

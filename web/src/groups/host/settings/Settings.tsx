import { useState } from "preact/hooks";
import { deleteRoom } from "../../../connection/api";
import { insist } from "../../../pages/act";
import { ConnectionHelp, OtherAddresses } from "../../../pages/host/ConnectionHelp";
import { LockSwitch } from "../../../pages/host/HostControls";
import { t as rooms } from "../../../pages/host/words";
import { roomAddress } from "../../../pages/host-room";
import { navigate } from "../../../pages/router";
import { toast } from "../../../ui/Announcer";
import { Button, LinkButton } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { askForNewLink } from "../../Renewal";
import { type GroupProps, wordsFor } from "../group";
import { Rename } from "../parts";
import { t } from "../words";
import { HostLink } from "./HostLink";

function NewLink({ room }: GroupProps) {
  const words = t().link.renew;
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon="key" onClick={() => setAsking(true)}>
        {words.open}
      </Button>
      {asking && (
        <Confirm
          title={words.title}
          yes={words.yes}
          danger
          onYes={() => askForNewLink(room)}
          onClose={() => setAsking(false)}
        >
          <p>{words.text}</p>
        </Confirm>
      )}
    </>
  );
}

function Deletion({ room, shared }: GroupProps) {
  const words = t().deletion;
  const [asking, setAsking] = useState(false);

  async function erase() {
    await deleteRoom(room);
    navigate("./", { replace: true });
    toast(words.done(shared.title));
  }

  return (
    <section class="panel stack screen-only">
      <p>{words.text}</p>
      <div>
        <Button kind="danger" icon="trash" onClick={() => setAsking(true)}>
          {wordsFor(shared).delete}
        </Button>
      </div>
      {asking && (
        <Confirm
          title={words.title(shared.title)}
          yes={rooms().deletion.yes}
          danger
          onYes={erase}
          onClose={() => setAsking(false)}
        >
          <p>{words.text}</p>
          <p class="soft">{words.first}</p>
        </Confirm>
      )}
    </section>
  );
}

export function Settings(props: GroupProps) {
  const { room, shared } = props;
  const info = room.info.value;
  async function retitle(title: string) {
    await insist(room, { type: "retitle", title });
    toast(rooms().seat.renamed(title));
  }
  return (
    <div class="stack host-narrow">
      <section class="panel stack screen-only">
        <h2>{t().tabs.settings}</h2>
        <Rename label={wordsFor(shared).title} name={shared.title} onRename={retitle} />
        {(!shared.has_register || info.locked) && <LockSwitch room={room} />}
        <OtherAddresses info={info} />
        <div class="row">
          <ConnectionHelp info={info} />
          <LinkButton icon="people" href={roomAddress(room.code, true)} target="_blank">
            {rooms().devices.play}
          </LinkButton>
        </div>
      </section>
      <HostLink {...props}>
        <NewLink {...props} />
      </HostLink>
      <Deletion {...props} />
    </div>
  );
}

import { useState } from "preact/hooks";
import { ItemEditor } from "../../lists";
import { Button } from "../../ui/Button";
import type { HostProps } from "../game";
import type { Messages } from "./messages";
import { Scores } from "./Scores";
import { t } from "./words";

/** The controls may be on the projector, so the answers stay hidden until the host asks. */
function OwnWords({ room, host }: HostProps<Messages>) {
  const [shown, setShown] = useState(false);
  const words = t().host;
  return (
    <>
      <h3>{words.yourWords}</h3>
      <p class="field-hint">{words.mindTheProjector}</p>
      <Button icon="eye" onClick={() => setShown(!shown)}>
        {shown ? words.hideWords : words.showWords}
      </Button>
      {shown && <ItemEditor room={room} items={host.items} addLabel={words.addWord} count={t().words} />}
    </>
  );
}

export function HostTools(props: HostProps<Messages>) {
  const { room, shared } = props;
  return (
    <>
      {room.you.value.seat !== null && (
        <>
          <h3>{t().host.scores}</h3>
          <Scores {...props} />
        </>
      )}
      {shared.words !== null && <OwnWords {...props} />}
    </>
  );
}

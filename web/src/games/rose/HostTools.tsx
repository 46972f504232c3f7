import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ItemEditor } from "../../lists";
import { Button } from "../../ui/Button";
import type { HostProps } from "../game";
import { MostMissed } from "./MostMissed";
import type { Messages } from "./messages";
import { Scores } from "./Scores";
import { Tally } from "./Tally";
import { t } from "./words";

/** The controls may be on the projector, so answers and failures stay hidden until the host asks. */
function OnRequest({ show, hide, children }: { show: string; hide: string; children: ComponentChildren }) {
  const [shown, setShown] = useState(false);
  return (
    <>
      <Button icon="eye" onClick={() => setShown(!shown)}>
        {shown ? hide : show}
      </Button>
      {shown && children}
    </>
  );
}

export function HostTools(props: HostProps<Messages>) {
  const { room, shared, host } = props;
  const words = t().host;
  return (
    <>
      <h3>{words.scores}</h3>
      {room.you.value.seat === null ? (
        <OnRequest show={words.showScores} hide={words.hideScores}>
          <Scores {...props} />
        </OnRequest>
      ) : (
        <Scores {...props} />
      )}
      {host.players.length > 0 && (
        <>
          <h3>{words.tallyTitle}</h3>
          <OnRequest show={words.showTally} hide={words.hideTally}>
            <Tally players={host.players} />
          </OnRequest>
        </>
      )}
      {host.most_missed.length > 0 && (
        <>
          <h3>{words.mostMissed}</h3>
          <OnRequest show={words.showMissed} hide={words.hideMissed}>
            <MostMissed words={host.most_missed} />
          </OnRequest>
        </>
      )}
      {shared.words !== null && (
        <>
          <h3>{words.yourWords}</h3>
          <p class="field-hint">{words.mindTheProjector}</p>
          <OnRequest show={words.showWords} hide={words.hideWords}>
            <ItemEditor
              room={room}
              items={host.items}
              as="words"
              addLabel={words.addWord}
              count={t().words}
            />
          </OnRequest>
        </>
      )}
    </>
  );
}

import { useState } from "preact/hooks";
import { backgroundUrl, setBackground } from "../../../connection/api";
import { ItemEditor } from "../../../lists";
import { act } from "../../../pages/act";
import { Button } from "../../../ui/Button";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { Switch } from "../../../ui/Field";
import { useTask } from "../../../ui/hooks";
import type { HostProps } from "../../game";
import { mayBeCutShort } from "../fit";
import type { Messages } from "../messages";
import { BackgroundPicker } from "./BackgroundPicker";
import { CardCheck } from "./CardCheck";
import { Printing } from "./Printing";
import { t } from "./words";

/** This may be on the projector, so the owners stay hidden until the host asks. */
function FactEditor({ room, shared, host, onClose }: HostProps<Messages> & { onClose(): void }) {
  const words = t().tools;
  const [withOwners, setWithOwners] = useState(shared.revealed);
  return (
    <Dialog title={words.facts} wide onClose={onClose}>
      <p class="field-hint">{words.factsHint}</p>
      {host.items.some(({ owner }) => owner) && (
        <Switch
          label={words.showOwners}
          hint={words.mindTheProjector}
          on={withOwners}
          onChange={setWithOwners}
        />
      )}
      <ItemEditor
        room={room}
        items={host.items}
        addLabel={words.addFact}
        count={t().facts}
        warn={(text) => mayBeCutShort(text, shared.size) && t().cutShort}
        withOwners={withOwners}
        asksOwner
      />
    </Dialog>
  );
}

export function HostActions(props: HostProps<Messages>) {
  const { room, shared, host } = props;
  const words = t().tools;
  const [open, setOpen] = useState<"facts" | "check" | "print" | "reveal" | null>(null);
  const close = () => setOpen(null);

  function reveal() {
    close();
    act(room, { type: "reveal" });
  }

  return (
    <div class="row bingo-actions">
      <Button icon="edit" onClick={() => setOpen("facts")}>
        {words.facts}
      </Button>
      <Button icon="search" onClick={() => setOpen("check")}>
        {words.check}
      </Button>
      <Button icon="print" onClick={() => setOpen("print")}>
        {t().print.title}
      </Button>
      {!shared.revealed && host.items.some(({ owner }) => owner) && (
        <Button icon="eye" onClick={() => setOpen("reveal")}>
          {words.reveal}
        </Button>
      )}
      {open === "facts" && <FactEditor {...props} onClose={close} />}
      {open === "check" && <CardCheck {...props} onClose={close} />}
      {open === "print" && <Printing {...props} onClose={close} />}
      {open === "reveal" && (
        <Confirm title={words.revealTitle} yes={words.reveal} onYes={reveal} onClose={close}>
          <p>{words.revealText}</p>
        </Confirm>
      )}
    </div>
  );
}

export function HostTools(props: HostProps<Messages>) {
  const { room } = props;
  const task = useTask();
  return (
    <>
      <h3>{t().tools.title}</h3>
      <HostActions {...props} />
      <BackgroundPicker
        url={backgroundUrl(room.info.value)}
        onPick={(blob) => setBackground(room, blob)}
        task={task}
      />
    </>
  );
}

import { useState } from "preact/hooks";
import { backgroundUrl, setBackground } from "../../../connection/api";
import { act } from "../../../pages/act";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { useTask } from "../../../ui/hooks";
import type { HostProps } from "../../game";
import type { Messages } from "../messages";
import { BackgroundPicker } from "./BackgroundPicker";
import { CardCheck } from "./CardCheck";
import { Dealing } from "./Dealing";
import { FactEditor } from "./FactEditor";
import { FinaleControls } from "./FinaleControls";
import { Printing } from "./Printing";
import { t } from "./words";

export function HostActions(props: HostProps<Messages>) {
  const { shared, host } = props;
  const words = t().tools;
  const [open, setOpen] = useState<"facts" | "deal" | "check" | "print" | "reveal" | null>(null);
  const close = () => setOpen(null);
  const isDealt = shared.phase === "playing";
  const mayReveal = isDealt && !shared.revealed && !shared.finale;

  return (
    <div class="row bingo-actions" data-phase={shared.phase}>
      <Button icon={shared.collect ? "lock" : "edit"} onClick={() => setOpen("facts")}>
        {shared.collect ? t().reading.title : words.facts}
        {host.waiting.length > 0 && (
          <span class="bingo-badge"> {t().reading.waiting(host.waiting.length)}</span>
        )}
      </Button>
      {isDealt ? (
        <>
          <Button icon="search" onClick={() => setOpen("check")}>
            {words.check}
          </Button>
          <Button icon="print" onClick={() => setOpen("print")}>
            {t().print.title}
          </Button>
        </>
      ) : (
        <Button kind="primary" icon="play" onClick={() => setOpen("deal")}>
          {t().deal.title}
        </Button>
      )}
      {mayReveal && host.items.some(({ owner }) => owner) && (
        <Button icon="eye" onClick={() => setOpen("reveal")}>
          {words.reveal}
        </Button>
      )}
      {open === "facts" && <FactEditor {...props} onClose={close} />}
      {open === "deal" && !isDealt && <Dealing {...props} onClose={close} />}
      {open === "check" && <CardCheck {...props} onClose={close} />}
      {open === "print" && <Printing {...props} onClose={close} />}
      {open === "reveal" && mayReveal && <Revealing {...props} onClose={close} />}
    </div>
  );
}

function Revealing({ room, shared, host, onClose }: HostProps<Messages> & { onClose(): void }) {
  const words = t().tools;
  function send(command: Messages["command"]) {
    onClose();
    act(room, command);
  }
  return (
    <Dialog title={words.revealTitle} onClose={onClose}>
      {host.waiting.length > 0 && <p class="callout">{words.stillWaiting(host.waiting.length)}</p>}
      <p>{words.finaleText}</p>
      <Button
        kind="primary"
        icon="play"
        autofocus={shared.collect}
        onClick={() => send({ type: "finale", step: 0 })}
      >
        {words.finale}
      </Button>
      {!shared.collect && (
        <>
          <p>{words.revealText}</p>
          <Button icon="eye" autofocus onClick={() => send({ type: "reveal" })}>
            {words.reveal}
          </Button>
        </>
      )}
    </Dialog>
  );
}

export function HostTools(props: HostProps<Messages>) {
  const { room, shared } = props;
  const task = useTask();
  return (
    <>
      <h3>{t().tools.title}</h3>
      <HostActions {...props} />
      {shared.finale && room.you.value.seat !== null && <FinaleControls room={room} finale={shared.finale} />}
      <BackgroundPicker
        url={backgroundUrl(room.info.value)}
        onPick={(blob) => setBackground(room, blob)}
        task={task}
      />
    </>
  );
}

import { useState } from "preact/hooks";
import type { Room } from "../../connection/room";
import { IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Messages } from "./messages";
import { StopsPlay } from "./StopsPlay";
import { t } from "./words";

export function Rules({ room }: { room: Room<Messages> | null }) {
  const words = t().rules;
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="help" label={words.title} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={words.title} class="mind-rules" onClose={() => setOpen(false)}>
          {room && <StopsPlay room={room} />}
          {words.sections(room?.shared.value.lowest_card ?? 0).map(([heading, text]) => (
            <section key={heading}>
              <h3>{heading}</h3>
              <p>{text}</p>
            </section>
          ))}
        </Dialog>
      )}
    </>
  );
}

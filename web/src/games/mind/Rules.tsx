import { useState } from "preact/hooks";
import { IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { t } from "./words";

export function Rules({ lowestCard }: { lowestCard: number }) {
  const words = t().rules;
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="help" label={words.title} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={words.title} class="mind-rules" onClose={() => setOpen(false)}>
          {words.sections(lowestCard).map(([heading, text]) => (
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

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { explain } from "../i18n/problems";
import { t } from "../i18n/words";
import { Announcer } from "./Announcer";
import { Button, IconButton } from "./Button";
import { classes } from "./classes";
import { Alert } from "./Field";
import { useTask } from "./hooks";

interface DialogProps {
  title: string;
  onClose(): void;
  /** `bottom` keeps the page above the dialog in plain sight. */
  place?: "centre" | "bottom";
  wide?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. Focus starts on a child with `autofocus`, and goes back afterwards. */
export function Dialog({ title, onClose, place, wide, class: own, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement;
    dialog?.showModal();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog
      ref={ref}
      class={classes("dialog", place === "bottom" && "dialog-bottom", wide && "dialog-wide", own)}
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      <div class="dialog-body stack">
        <div class="dialog-head">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label={t().close} onClick={onClose} />
        </div>
        {children}
      </div>
      <Announcer />
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  yes: string;
  no?: string;
  danger?: boolean;
  /** The dialog shows the wait for a promise, and why it failed. */
  onYes(): unknown;
  onClose(): void;
  children?: ComponentChildren;
}

export function Confirm({ title, yes, no, danger, onYes, onClose, children }: ConfirmProps) {
  const { run, busy, problem } = useTask();
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      {problem && <Alert>{explain(problem)}</Alert>}
      <div class="row dialog-actions">
        <Button onClick={onClose} autofocus={danger}>
          {no ?? t().cancel}
        </Button>
        <Button
          kind={danger ? "danger" : "primary"}
          onClick={() => run(async () => onYes())}
          busy={busy}
          autofocus={!danger}
        >
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}

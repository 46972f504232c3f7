import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t as common } from "../i18n/words";
import { IconButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { Field } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { t } from "./words";

export interface Row<Key> {
  key: Key;
  text: string;
  owner: string | null;
  withdrawn: boolean;
}

export interface RowActions<Key> {
  /** Gives what is wrong with the new text, or `null` once it is taken. */
  onEdit(row: Row<Key>, text: string): string | null | Promise<string | null>;
  onWithdraw(row: Row<Key>): void;
  onRestore(row: Row<Key>): void;
}

/** Enter acts here, and must not also send a form that the game has put round the list. */
export const onEnter = (action: () => void) => (event: KeyboardEvent) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  action();
};

interface CorrectionProps {
  text: string;
  onSave(text: string): ReturnType<RowActions<never>["onEdit"]>;
  onDone(): void;
}

function Correction({ text, onSave, onDone }: CorrectionProps) {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(text);
  const [fault, setFault] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  useLayoutEffect(() => input.current?.focus(), []);

  async function save() {
    if (busy) return;
    const tidy = typed.trim().replace(/\s+/g, " ");
    setBusy(true);
    const refusal = tidy === text ? null : await onSave(tidy);
    setBusy(false);
    setFault(refusal);
    if (!refusal) onDone();
  }
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return onEnter(save)(event);
    // Otherwise the dialog round the list would close too.
    event.preventDefault();
    onDone();
  };

  return (
    <>
      <Field
        class="list-correction"
        label={t().edit(text)}
        error={fault}
        value={typed}
        onValue={setTyped}
        onKeyDown={onKeyDown}
        inputRef={input}
        dir="auto"
      />
      <span class="list-row-buttons">
        <IconButton icon="check" kind="primary" label={common().save} onClick={save} busy={busy} />
        <IconButton icon="close" label={common().cancel} onClick={onDone} />
      </span>
    </>
  );
}

interface ItemRowProps<Key> extends RowActions<Key> {
  row: Row<Key>;
  owner: string | null;
  warning: string | null;
}

export function ItemRow<Key>({ row, owner, warning, onEdit, onWithdraw, onRestore }: ItemRowProps<Key>) {
  const [step, setStep] = useState<"shown" | "editing" | "edited">("shown");
  const editButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (step === "edited") editButton.current?.focus();
  }, [step]);

  if (step === "editing") {
    return (
      <li class="list-row list-row-editing">
        <Correction text={row.text} onSave={(text) => onEdit(row, text)} onDone={() => setStep("edited")} />
      </li>
    );
  }
  return (
    <li class={classes("list-row", row.withdrawn && "list-row-withdrawn")}>
      <span class="list-row-words">
        <bdi class="list-row-text">{row.text}</bdi>
        {owner && <bdi class="field-hint">{owner}</bdi>}
        {warning && (
          <span class="list-row-warning">
            <Icon name="alert" /> {warning}
          </span>
        )}
      </span>
      <span class="list-row-buttons">
        {!row.withdrawn && (
          <IconButton
            icon="edit"
            label={t().edit(row.text)}
            onClick={() => setStep("editing")}
            buttonRef={editButton}
          />
        )}
        {/* One button for both, so that the focus stays on the way back. */}
        <IconButton
          icon={row.withdrawn ? "undo" : "trash"}
          label={row.withdrawn ? t().restore(row.text) : t().remove(row.text)}
          onClick={() => (row.withdrawn ? onRestore : onWithdraw)(row)}
        />
      </span>
    </li>
  );
}

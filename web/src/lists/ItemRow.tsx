import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatList } from "../i18n/language";
import { t as common } from "../i18n/words";
import { IconButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { Field } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { t } from "./words";

export interface Row<Key> {
  key: Key;
  text: string;
  clue?: string;
  owners: string[];
  withdrawn: boolean;
  /** It is not used until it is shortened. */
  tooLong?: boolean;
}

/** It has `clue` and `owners` only if they were changed. */
export interface Corrected {
  text: string;
  clue?: string;
  owners?: string[];
}

export interface RowActions<Key> {
  /** Gives what is wrong with the new text, or `null` once it is taken. */
  onEdit(row: Row<Key>, corrected: Corrected): string | null | Promise<string | null>;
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
  /** `null` in a list that takes no clues. */
  clue: string | null;
  /** `null` while they are hidden. */
  owners: string[] | null;
  onSave(corrected: Corrected): ReturnType<RowActions<never>["onEdit"]>;
  onDone(): void;
}

const tidy = (typed: string) => typed.trim().replace(/\s+/g, " ");

function Correction({ text, clue, owners, onSave, onDone }: CorrectionProps) {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(text);
  const [typedClue, setTypedClue] = useState(clue ?? "");
  const [names, setNames] = useState(owners ?? []);
  const [fault, setFault] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  useLayoutEffect(() => input.current?.focus(), []);

  async function save() {
    if (busy) return;
    const named = names.map(tidy).filter(Boolean);
    const areRenamed = owners !== null && named.join("\n") !== owners.join("\n");
    const hasNewClue = tidy(typedClue) !== (clue ?? "");
    const corrected = {
      text: tidy(typed),
      ...(hasNewClue && { clue: tidy(typedClue) }),
      ...(areRenamed && { owners: named }),
    };
    setBusy(true);
    const refusal = corrected.text === text && !hasNewClue && !areRenamed ? null : await onSave(corrected);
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
      {clue !== null && (
        <Field
          class="list-owner"
          label={t().clue}
          value={typedClue}
          onValue={setTypedClue}
          onKeyDown={onKeyDown}
          autocomplete="off"
          dir="auto"
        />
      )}
      {owners &&
        (names[names.length - 1] === "" ? names : [...names, ""]).map((name, place) => (
          <Field
            key={place}
            class="list-owner"
            label={place === 0 ? t().owner : t().otherOwner}
            value={name}
            onValue={(value) => setNames(Object.assign([...names], { [place]: value }))}
            onKeyDown={onKeyDown}
            autocomplete="off"
            dir="auto"
          />
        ))}
      <span class="list-row-buttons">
        <IconButton icon="check" kind="primary" label={common().save} onClick={save} busy={busy} />
        <IconButton icon="close" label={common().cancel} onClick={onDone} />
      </span>
    </>
  );
}

interface ItemRowProps<Key> extends RowActions<Key> {
  row: Row<Key>;
  clue: string | null;
  owners: string[] | null;
  warning: string | null;
}

export function ItemRow<Key>(props: ItemRowProps<Key>) {
  const { row, clue, owners, warning, onEdit, onWithdraw, onRestore } = props;
  const [step, setStep] = useState<"shown" | "editing" | "edited">("shown");
  const editButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // A slow server may answer when the host is already typing somewhere else.
    const isTyping = document.activeElement?.matches("input, textarea");
    if (step === "edited" && !isTyping) editButton.current?.focus();
  }, [step]);

  if (step === "editing") {
    return (
      <li class="list-row list-row-editing">
        <Correction
          text={row.text}
          clue={clue}
          owners={owners}
          onSave={(corrected) => onEdit(row, corrected)}
          onDone={() => setStep("edited")}
        />
      </li>
    );
  }
  return (
    <li class={classes("list-row", row.withdrawn && "list-row-withdrawn", row.tooLong && "list-row-long")}>
      <span class="list-row-words">
        <bdi class="list-row-text">{row.text}</bdi>
        {clue && <bdi class="field-hint">{clue}</bdi>}
        {owners?.[0] && <bdi class="field-hint">{formatList(owners)}</bdi>}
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

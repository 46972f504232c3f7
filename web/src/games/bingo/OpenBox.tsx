import { useState } from "preact/hooks";
import { formatList } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import type { Cell } from "./messages";
import { t } from "./words";

const longestNote = 200;

interface OpenBoxProps {
  cell: Cell;
  /** After the reveal, the note can only be read. */
  revealed: boolean;
  onNote(text: string): void;
  onMark(on: boolean): void;
  onClose(): void;
}

/** One box, large enough to read and to write in. */
export function OpenBox({ cell, revealed, onNote, onMark, onClose }: OpenBoxProps) {
  const words = t().box;
  // The server trims a note, which would eat each space as it is typed.
  const [typed, setTyped] = useState<string | null>(null);

  function write(text: string) {
    setTyped(text);
    onNote(text);
  }
  function mark(on: boolean) {
    if (on !== cell.marked) onMark(on);
    onClose();
  }
  function submit(event: Event) {
    event.preventDefault();
    mark(true);
  }

  return (
    <Dialog title={cell.text} class="bingo-open-box" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {cell.owner && (
          <p class="callout">{(cell.right ? words.wasRight : words.was)(formatList(cell.owners ?? []))}</p>
        )}
        {revealed ? (
          <p class="soft">
            {cell.note && words.wrote(cell.note)} {t().problems.already_revealed}
          </p>
        ) : (
          <Field
            label={words.who}
            hint={words.saved}
            value={typed ?? cell.note}
            onValue={write}
            maxLength={longestNote}
            autofocus
            autocomplete="off"
            autocapitalize="words"
            autoCorrect="off"
            spellcheck={false}
            enterkeyhint="done"
            dir="auto"
          />
        )}
        <div class="row dialog-actions">
          {cell.marked && (
            <Button icon="undo" onClick={() => mark(false)}>
              {words.unmark}
            </Button>
          )}
          <Button type="submit" kind="primary" icon="check" big={!cell.marked} autofocus={revealed}>
            {cell.marked ? words.done : words.mark}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

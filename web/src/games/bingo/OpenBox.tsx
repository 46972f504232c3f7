import { useRef, useState } from "preact/hooks";
import { formatList } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Alert, Field } from "../../ui/Field";
import { useTask } from "../../ui/hooks";
import type { Cell } from "./messages";
import { type Guests, Suggestions } from "./Suggestions";
import { t } from "./words";

const longestNote = 200;

interface OpenBoxProps {
  cell: Cell;
  /** After the reveal, the note can only be read. */
  revealed: boolean;
  needsName: boolean;
  guests: Guests;
  onNote(text: string): void;
  /** The box stays open for a promise, and shows the refusal that it gives. */
  onMark(on: boolean): Promise<string | null> | null;
  onClose(): void;
}

/** One box, large enough to read and to write in. */
export function OpenBox({ cell, revealed, needsName, guests, onNote, onMark, onClose }: OpenBoxProps) {
  const words = t().box;
  // The server trims a note, which would eat each space as it is typed.
  const [typed, setTyped] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const input = useRef<HTMLInputElement>(null);
  const { run, busy } = useTask();

  function write(text: string) {
    setTyped(text);
    setRefusal(null);
    onNote(text);
  }
  function pick(name: string) {
    write(name);
    input.current?.focus();
  }
  async function mark(on: boolean) {
    // A new name that is on its way will unmark the box.
    const answer = on !== cell.marked || (needsName && typed !== null) ? onMark(on) : null;
    const refused = answer && (await answer);
    if (refused) setRefusal(refused);
    else onClose();
  }
  function submit(event: Event) {
    event.preventDefault();
    run(() => mark(true));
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
            hint={needsName ? words.needsName : words.saved}
            inputRef={input}
            error={refusal}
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
        {revealed ? (
          <Alert>{refusal}</Alert>
        ) : (
          <Suggestions {...guests} typed={typed ?? cell.note} onPick={pick} />
        )}
        <div class="row dialog-actions">
          {cell.marked && (
            <Button icon="undo" onClick={() => mark(false)}>
              {words.unmark}
            </Button>
          )}
          <Button
            type="submit"
            kind="primary"
            icon="check"
            big={!cell.marked}
            busy={busy}
            autofocus={revealed}
          >
            {cell.marked ? words.done : words.mark}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

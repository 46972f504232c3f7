import type { ReadonlySignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Reply } from "../connection/messages";
import { explain } from "../i18n/problems";
import { toast } from "../ui/Announcer";
import { Button } from "../ui/Button";
import { Alert, Field } from "../ui/Field";
import { ItemList, type ItemOptions } from "./ItemList";
import { onEnter, type Row } from "./ItemRow";
import { t } from "./words";

type ItemCommand =
  | { type: "add_item"; text: string; owner?: string | null }
  | { type: "edit_item"; index: number; text: string }
  | { type: "withdraw_item"; index: number };

/** The room of any game that takes those commands. */
interface RoomWithItems {
  send(command: ItemCommand): Promise<Reply>;
  pending: ReadonlySignal<readonly { type: string }[]>;
}

export interface ItemEditorProps extends ItemOptions {
  room: RoomWithItems;
  /** As the host's view has them, withdrawn ones too. */
  items: readonly { text: string; owner?: string | null; withdrawn: boolean }[];
  /** "Add a word", in place of "Add an item". */
  addLabel?: string;
  /** Asks whose a new item is, even while owners are not shown. */
  asksOwner?: boolean;
}

async function refusalOf(room: RoomWithItems, command: ItemCommand): Promise<string | null> {
  const { error } = await room.send(command);
  return error ? explain(error, t().problems) : null;
}

/** With the withdrawals and returns that the server has not answered yet. */
function rowsOf({ items, room }: ItemEditorProps): Row<number>[] {
  const rows = items.map(({ text, owner = null, withdrawn }, key) => ({ key, text, owner, withdrawn }));
  for (const command of room.pending.value as readonly ItemCommand[]) {
    const row =
      (command.type === "withdraw_item" && rows[command.index]) ||
      (command.type === "add_item" && rows.find(({ text }) => text === command.text));
    if (row) row.withdrawn = command.type === "withdraw_item";
  }
  return rows;
}

function NewItem({ room, addLabel, withOwners, asksOwner = withOwners }: ItemEditorProps) {
  const [text, setText] = useState("");
  const [owner, setOwner] = useState("");
  const [fault, setFault] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);

  async function add() {
    if (busy) return;
    setBusy(true);
    const refusal = await refusalOf(room, { type: "add_item", text, owner: owner || null });
    setBusy(false);
    setFault(refusal);
    if (refusal) return;
    toast(t().added(text.trim()));
    // The host may have begun the next one meanwhile.
    setText((now) => (now === text ? "" : now));
    setOwner((now) => (now === owner ? "" : now));
  }

  const typing = { onKeyDown: onEnter(add), autocomplete: "off", dir: "auto" } as const;
  return (
    <div class="field-with-button">
      <Field label={addLabel ?? t().addLabel} value={text} onValue={setText} {...typing} />
      {asksOwner && <Field label={t().ownerLabel} value={owner} onValue={setOwner} {...typing} />}
      <Button icon="plus" onClick={add} busy={busy}>
        {t().add}
      </Button>
      <Alert>{fault}</Alert>
    </div>
  );
}

/** Keeps an open room's list up to date. The newest items come first, under the box that adds them. */
export function ItemEditor(props: ItemEditorProps) {
  const { room, withOwners, warn, count } = props;
  async function send(command: ItemCommand) {
    const refusal = await refusalOf(room, command);
    if (refusal) toast(refusal);
  }
  return (
    <div class="list-editor stack">
      <NewItem {...props} />
      <ItemList
        rows={rowsOf(props).reverse()}
        withOwners={withOwners}
        warn={warn}
        count={count}
        onEdit={({ key }, text) => refusalOf(room, { type: "edit_item", index: key, text })}
        onWithdraw={({ key }) => send({ type: "withdraw_item", index: key })}
        onRestore={({ text }) => send({ type: "add_item", text })}
      />
    </div>
  );
}

import type { ReadonlySignal } from "@preact/signals";
import type { ListPurpose } from "../connection/api";
import type { Reply } from "../connection/messages";
import { explain } from "../i18n/problems";
import { toast } from "../ui/Announcer";
import { ItemList, type ItemOptions } from "./ItemList";
import type { Row } from "./ItemRow";
import { ownersOf } from "./item";
import { NewItems } from "./NewItems";
import { t } from "./words";

type ItemCommand =
  | { type: "add_item"; text: string; clue?: string; owner?: string | null }
  | { type: "edit_item"; index: number; text: string; clue?: string; owners?: string[] }
  | { type: "withdraw_item"; index: number };

/** The room of any game that takes those commands. */
interface RoomWithItems {
  send(command: ItemCommand): Promise<Reply>;
  pending: ReadonlySignal<readonly { type: string }[]>;
}

export interface ItemEditorProps extends ItemOptions {
  room: RoomWithItems;
  /** As the host's view has them, withdrawn ones too. */
  items: readonly {
    text: string;
    clue?: string;
    owner: string | null;
    co_owners: string[];
    withdrawn: boolean;
  }[];
  /** What the items are, for the reader of several pasted lines. */
  as?: ListPurpose;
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
  const rows = items.map((item, key) => ({ ...item, key, owners: ownersOf(item) }));
  for (const command of room.pending.value as readonly ItemCommand[]) {
    const row =
      (command.type === "withdraw_item" && rows[command.index]) ||
      (command.type === "add_item" && rows.find(({ text }) => text === command.text));
    if (row) row.withdrawn = command.type === "withdraw_item";
  }
  // A blank keeps the place of an item that is gone.
  return rows.filter(({ text }) => text);
}

/** Keeps an open room's list up to date. The newest items come first, under the box that adds them. */
export function ItemEditor(props: ItemEditorProps) {
  const { room, addLabel, withOwners, asksOwner = withOwners, warn, count } = props;
  async function send(command: ItemCommand) {
    const refusal = await refusalOf(room, command);
    if (refusal) toast(refusal);
  }
  return (
    <div class="list-editor stack">
      <NewItems
        label={addLabel ?? t().addLabel}
        as={props.as}
        asksOwner={Boolean(asksOwner)}
        onAdd={async (item) => (await room.send({ type: "add_item", ...item })).error ?? null}
      />
      <ItemList
        rows={rowsOf(props).reverse()}
        withClues={props.as === "words"}
        withOwners={withOwners}
        warn={warn}
        count={count}
        onEdit={({ key }, corrected) => refusalOf(room, { type: "edit_item", index: key, ...corrected })}
        onWithdraw={({ key }) => send({ type: "withdraw_item", index: key })}
        onRestore={({ text }) => send({ type: "add_item", text })}
      />
    </div>
  );
}

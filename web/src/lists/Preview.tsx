import { useEffect, useState } from "preact/hooks";
import type { ListPreview } from "../connection/messages";
import { announce } from "../ui/Announcer";
import { Dropdown } from "../ui/Dropdown";
import { Switch } from "../ui/Field";
import type { ListDraft } from "./draft";
import { ItemList, type ItemOptions } from "./ItemList";
import type { Corrected } from "./ItemRow";
import { Notes, notesOn } from "./Notes";
import { t } from "./words";

interface PreviewProps {
  draft: ListDraft;
  preview: ListPreview;
}

const longestItem = 200;
const longestHeader = 80;

function ColumnPicker({ draft, preview: { columns, column } }: PreviewProps) {
  const [picked, setPicked] = useState<string>();
  const wanted = draft.source.busy.value ? (picked ?? column) : column;
  // A form's question may be too long for an address, but a number may be another column's header.
  const pick = (index: number) => {
    setPicked(columns[index]);
    const number = String(index + 1);
    return draft.source.pickColumn(columns.includes(number) ? (columns[index] ?? number) : number);
  };
  const shown = (name: string) =>
    name === String(columns.indexOf(name) + 1) ? t().numberedColumn(name) : name.slice(0, longestHeader);
  return (
    <Dropdown
      label={t().column}
      options={columns.map(shown)}
      chosen={columns.indexOf(wanted ?? "")}
      onChoose={pick}
    />
  );
}

function OwnersSwitch({ draft, column }: { draft: ListDraft; column: string }) {
  const keep = (on: boolean) => {
    draft.keepsOwners.value = on;
  };
  const label = t().ownersFrom(column.slice(0, longestHeader));
  return <Switch label={label} on={draft.keepsOwners.value} onChange={keep} />;
}

function faultIn(
  { text, clue = "", owners = [] }: Corrected,
  original: string,
  draft: ListDraft,
): string | null {
  const words = t().problems;
  if (!text) return words.blank_item;
  if ([text, clue, ...owners].some((part) => [...part].length > longestItem))
    return words.item_too_long({ limit: String(longestItem) });
  const isRepeat = draft.rows.value.some(
    (row) => row.original !== original && !row.withdrawn && row.text.toLowerCase() === text.toLowerCase(),
  );
  return isRepeat ? words.repeated_item({ entry: text }) : null;
}

export function Preview({ draft, preview, ...options }: PreviewProps & ItemOptions) {
  const count = (options.count ?? t().count)(draft.items.value.length);
  // The column picker says which column it is.
  const notes = notesOn(preview, "column_chosen");
  const summary = [`${count}.`, ...notes].join(" ");
  useEffect(() => announce(summary), [summary]);

  return (
    <section class="list-preview stack" aria-label={t().preview}>
      {preview.columns.length > 1 && <ColumnPicker draft={draft} preview={preview} />}
      {options.withOwners && preview.owner_column && (
        <OwnersSwitch draft={draft} column={preview.owner_column} />
      )}
      <ItemList
        {...options}
        withClues={draft.as === "words"}
        rows={draft.rows.value.map((row) => ({ ...row, key: row.original }))}
        onEdit={(row, corrected) => {
          const fault = faultIn(corrected, row.key, draft);
          if (!fault) draft.edit(row.key, corrected);
          return fault;
        }}
        onWithdraw={(row) => draft.edit(row.key, { withdrawn: true })}
        onRestore={(row) => draft.edit(row.key, { withdrawn: false })}
      >
        <Notes notes={notes} />
      </ItemList>
    </section>
  );
}

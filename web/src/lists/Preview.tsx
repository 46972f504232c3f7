import { useEffect, useState } from "preact/hooks";
import type { ListPreview } from "../connection/messages";
import { announce } from "../ui/Announcer";
import { Button } from "../ui/Button";
import { Dropdown } from "../ui/Dropdown";
import { Switch } from "../ui/Field";
import type { ListDraft } from "./draft";
import { EncodingPicker } from "./EncodingPicker";
import { ItemList, type ItemOptions } from "./ItemList";
import type { Corrected } from "./ItemRow";
import { isTooLong, longestItem } from "./item";
import { Notes, notesOn, shownInRows } from "./Notes";
import { SectionPicker } from "./SectionPicker";
import { t } from "./words";

interface PreviewProps {
  draft: ListDraft;
  preview: ListPreview;
}

const longestHeader = 80;

function ColumnPicker({ draft, preview: { columns, column } }: PreviewProps) {
  const [picked, setPicked] = useState<number>();
  const [usual, setUsual] = useState<string>();
  // Unless a column is chosen, a card is read whole, and a first name is joined to a last.
  const isOfSeveral = !columns.includes(column ?? "");
  const several = isOfSeveral ? (column ?? "") : usual;
  const chosen = isOfSeveral ? columns.length : columns.indexOf(column ?? "");
  // A form's question may be too long for an address, but a number may be another column's header.
  const pick = (index: number) => {
    setPicked(index);
    setUsual(several);
    const number = String(index + 1);
    const name = columns[index];
    return draft.source.pickColumn(name ? (columns.includes(number) ? name : number) : null);
  };
  const shown = (name: string) =>
    name === String(columns.indexOf(name) + 1) ? t().numberedColumn(name) : name.slice(0, longestHeader);
  return (
    <Dropdown
      label={t().column}
      options={[...columns.map(shown), ...(several === undefined ? [] : [shown(several) || t().everyColumn])]}
      chosen={draft.source.busy.value ? (picked ?? chosen) : chosen}
      onChoose={pick}
    />
  );
}

function SwapButton({ draft }: { draft: ListDraft }) {
  if (!draft.rows.value.some(({ clue }) => clue)) return null;
  function swap() {
    draft.isSwapped.value = !draft.isSwapped.value;
    announce(t().swapped(draft.items.value[0]?.text ?? ""));
  }
  return (
    <Button icon="M7 20V4M3 8l4-4 4 4M17 4v16M13 16l4 4 4-4" class="list-swap" onClick={swap}>
      {t().swap}
    </Button>
  );
}

function OwnersSwitch({ draft, column }: { draft: ListDraft; column: string }) {
  const keep = (on: boolean) => {
    draft.keepsOwners.value = on;
  };
  const label = t().ownersFrom(column.slice(0, longestHeader));
  return <Switch label={label} on={draft.keepsOwners.value} onChange={keep} />;
}

function faultIn(corrected: Corrected, original: string, draft: ListDraft): string | null {
  const words = t().problems;
  const { text } = corrected;
  if (!text) return words.blank_item;
  if (isTooLong({ ...draft.rows.value.find((row) => row.original === original), ...corrected }))
    return words.item_too_long({ limit: String(longestItem) });
  const isRepeat = draft.rows.value.some(
    (row) => row.original !== original && !row.withdrawn && row.text.toLowerCase() === text.toLowerCase(),
  );
  return isRepeat ? words.repeated_item({ entry: text }) : null;
}

export function Preview({ draft, preview, ...options }: PreviewProps & ItemOptions) {
  const count = (options.count ?? t().count)(draft.items.value.length);
  const tooLong = draft.rows.value.filter((row) => row.tooLong && !row.withdrawn).length;
  // The pickers say which column and encoding it is.
  const notes = notesOn(preview, "column_chosen", "encoding_guessed", ...shownInRows);
  if (tooLong > 0) notes.unshift(t().leftOut(tooLong));
  const repeats = draft.repeats.value;
  const repeated = draft.as === "names" ? t().sameName : t().sameItem;
  const summary = [`${count}.`, ...notes].join(" ");
  useEffect(() => announce(summary), [summary]);

  return (
    <section class="list-preview stack" aria-label={t().preview}>
      <EncodingPicker source={draft.source} />
      {preview.columns.length > 1 && <ColumnPicker draft={draft} preview={preview} />}
      {options.withOwners && preview.owner_column && (
        <OwnersSwitch draft={draft} column={preview.owner_column} />
      )}
      <SectionPicker draft={draft} />
      <ItemList
        {...options}
        withClues={draft.as === "words"}
        warn={(text) => options.warn?.(text) || (repeats.has(text.toLowerCase()) && repeated)}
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
        <SwapButton draft={draft} />
      </ItemList>
    </section>
  );
}

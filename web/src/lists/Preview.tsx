import { useEffect, useId } from "preact/hooks";
import type { ListPreview } from "../connection/messages";
import { announce } from "../ui/Announcer";
import { Switch } from "../ui/Field";
import { Icon } from "../ui/Icon";
import type { ListDraft } from "./draft";
import { ItemList, type ItemOptions } from "./ItemList";
import { Notes, notesOn } from "./Notes";
import { t } from "./words";

interface PreviewProps {
  draft: ListDraft;
  preview: ListPreview;
}

const longestItem = 200;
const longestHeader = 80;

function ColumnPicker({ draft, preview: { columns, column } }: PreviewProps) {
  const id = useId();
  // A form's question may be too long for an address, but a number may be another column's header.
  const pick = (index: number) => {
    const number = String(index + 1);
    return draft.pickColumn(columns.includes(number) ? (columns[index] ?? number) : number);
  };
  const shown = (name: string) =>
    name === String(columns.indexOf(name) + 1) ? t().numberedColumn(name) : name.slice(0, longestHeader);
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {t().column}
      </label>
      <div class="list-columns">
        <select
          id={id}
          value={draft.busy.value ? undefined : (column ?? undefined)}
          onChange={({ currentTarget }) => pick(currentTarget.selectedIndex)}
        >
          {columns.map((name) => (
            <option key={name} value={name}>
              {shown(name)}
            </option>
          ))}
        </select>
        <p class="input" aria-hidden="true">
          {shown(column ?? "")}
          <Icon name="M6 9l6 6 6-6" />
        </p>
      </div>
    </div>
  );
}

function OwnersSwitch({ draft, column }: { draft: ListDraft; column: string }) {
  const keep = (on: boolean) => {
    draft.keepsOwners.value = on;
  };
  const label = t().ownersFrom(column.slice(0, longestHeader));
  return <Switch label={label} on={draft.keepsOwners.value} onChange={keep} />;
}

function faultIn(text: string, original: string, draft: ListDraft): string | null {
  const words = t().problems;
  if (!text) return words.blank_item;
  if ([...text].length > longestItem) return words.item_too_long({ limit: String(longestItem) });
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
        rows={draft.rows.value.map((row) => ({ ...row, key: row.original }))}
        onEdit={(row, text) => {
          const fault = faultIn(text, row.key, draft);
          if (!fault) draft.edit(row.key, text);
          return fault;
        }}
        onWithdraw={(row) => draft.edit(row.key, null)}
        onRestore={(row) => draft.edit(row.key, row.text)}
      >
        <Notes notes={notes} />
      </ItemList>
    </section>
  );
}

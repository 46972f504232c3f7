import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Field, Switch } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { ItemRow, type Row, type RowActions } from "./ItemRow";
import { longestItem } from "./item";
import { t } from "./words";

export interface ItemOptions {
  /** Shows whose each item is. */
  withOwners?: boolean;
  /** What the game has against an item, if anything. */
  warn?(text: string): string | null | undefined | false;
  /** "12 words", in place of "12 items". */
  count?(count: number): string;
}

interface ItemListProps<Key> extends ItemOptions, RowActions<Key> {
  rows: Row<Key>[];
  /** Shows each item's clue, and lets it be changed. */
  withClues?: boolean;
  /** Goes between the count and the items. */
  children?: ComponentChildren;
}

// Drawing a page at a time keeps a list of 5,000 as quick as one of 50.
const pageSize = 50;
const fewestToSearch = 13;

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function ItemList<Key extends string | number>(props: ItemListProps<Key>) {
  const { rows, withClues, withOwners, warn, count = t().count, children, ...actions } = props;
  const [search, setSearch] = useState("");
  const [onlyWarned, setOnlyWarned] = useState(false);
  const [limit, setLimit] = useState(pageSize);

  const inPlay = rows.filter((row) => !row.withdrawn);
  const warningOn = (row: Row<Key>) => (row.tooLong ? t().tooLong(longestItem) : warn?.(row.text));
  const warned = inPlay.filter(warningOn);
  const maySearch = rows.length >= fewestToSearch;
  const sought = maySearch ? plain(search.trim()) : "";
  const found = (maySearch && onlyWarned && warned.length > 0 ? warned : rows).filter(
    (row) =>
      !sought ||
      plain(`${row.text} ${row.clue ?? ""} ${withOwners ? row.owners.join(" ") : ""}`).includes(sought),
  );

  return (
    <div class="list-items">
      <p class="list-count">
        <Icon name="check" />
        {count(inPlay.filter((row) => !row.tooLong).length)}
      </p>
      {children}
      {maySearch && warned.length > 0 && (
        <Switch label={t().onlyWarned(warned.length)} on={onlyWarned} onChange={setOnlyWarned} />
      )}
      {maySearch && (
        <Field
          type="search"
          class="list-search"
          label={t().search}
          value={search}
          onValue={setSearch}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      )}
      <div class="list-sheet">
        <ul class="list-rows">
          {found.slice(0, limit).map((row) => (
            <ItemRow
              key={row.key}
              row={row}
              clue={withClues ? (row.clue ?? "") : null}
              owners={withOwners ? row.owners : null}
              warning={(!row.withdrawn && warningOn(row)) || null}
              {...actions}
            />
          ))}
        </ul>
        {sought && found.length === 0 && <p class="list-end soft">{t().noMatch}</p>}
        {found.length > limit && (
          <Button kind="quiet" class="list-end" onClick={() => setLimit(limit + 2 * pageSize)}>
            {t().showMore(found.length - limit)}
          </Button>
        )}
      </div>
    </div>
  );
}

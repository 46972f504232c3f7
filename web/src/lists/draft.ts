import { computed, type Signal } from "@preact/signals";
import type { ListPurpose } from "../connection/api";
import type { ListPreview } from "../connection/messages";
import { remembered } from "../connection/storage";
import { isTooLong, itemsOf, type ListItem, longItemsOf } from "./item";
import { ListSource } from "./source";

/** What the host has changed of an item in the preview. */
type Edit = Partial<ListItem & { withdrawn: boolean }>;

interface ReadItem extends ListItem {
  /** The titles of the sections that it is in. */
  sections: string[];
}

/** Those that need shortening come first, where they are seen. */
function itemsIn(preview: ListPreview | null): ReadItem[] {
  if (!preview) return [];
  const items = itemsOf(preview).map((item): ReadItem => ({ ...item, sections: [] }));
  for (const section of preview.sections) {
    for (const index of section.items) items[index]?.sections.push(section.title);
  }
  const long = longItemsOf(preview).map((item, index) => {
    const section = preview.sections[preview.too_long[index]?.section ?? -1];
    return { ...item, sections: section ? [section.title] : [] };
  });
  return [...long, ...items];
}

/** A word without a clue has nothing to change places with. */
const swap = <Item extends Edit>(item: Item): Item =>
  item.clue ? { ...item, text: item.clue, clue: item.text } : item;

/** The list that a host is putting together, before there is a room. All of it outlasts a reload. */
export class ListDraft {
  readonly source: ListSource;
  /** What is typed under a file, to add to it. */
  readonly more: ListSource;
  /** The reader only guesses that a column holds the owners, and the host may say no. */
  readonly keepsOwners: Signal<boolean>;
  /** Whether the words and their clues have changed places. */
  readonly isSwapped: Signal<boolean>;
  /** The title of the one section to use. If the list has none of that title, all of it is used. */
  readonly section: Signal<string | null>;
  /** By the text as it was read, so that they survive more typing. */
  private readonly edits: Signal<[string, Edit][]>;

  /** All that was read, with its edits. */
  readonly rows = computed(() => {
    const edits = new Map(this.edits.value);
    const seen = new Map<string, number>();
    const rows = this.itemsRead().map((item) => {
      // A register may have a name twice.
      const earlier = seen.get(item.text) ?? 0;
      seen.set(item.text, earlier + 1);
      const original = earlier > 0 ? `${item.text}\n${earlier}` : item.text;
      const edited = { ...item, original, withdrawn: false, ...edits.get(original) };
      return { ...(this.isSwapped.value ? swap(edited) : edited), tooLong: isTooLong(edited) };
    });
    const section = this.section.value;
    const inSection = rows.filter((row) => section !== null && row.sections.includes(section));
    return inSection.length > 0 ? inSection : rows;
  });

  readonly items = computed<ListItem[]>(() =>
    this.rows.value
      .filter((row) => !row.withdrawn && !row.tooLong)
      .map(({ text, clue, owners }) => ({ text, clue, owners })),
  );

  /** Each text that several items have, as the first has it, by its small letters. */
  readonly repeats = computed(() => {
    const firsts = new Map<string, string>();
    const repeats = new Map<string, string>();
    for (const { text } of this.items.value) {
      const first = firsts.get(text.toLowerCase());
      if (first) repeats.set(text.toLowerCase(), first);
      else firsts.set(text.toLowerCase(), text);
    }
    return repeats;
  });

  /** `key` keeps one game's list apart from another's, and `as` tells the reader what it is for. */
  constructor(
    key: string,
    readonly as?: ListPurpose,
  ) {
    this.edits = remembered<[string, Edit][]>(`list-${key}-edits`, [], "sessionStorage");
    this.keepsOwners = remembered(`list-${key}-owners`, true, "sessionStorage");
    this.isSwapped = remembered(`list-${key}-swapped`, false, "sessionStorage");
    this.section = remembered<string | null>(`list-${key}-section`, null, "sessionStorage");
    this.more = new ListSource(`list-${key}-more`, as);
    this.source = new ListSource(`list-${key}`, as, () => {
      this.edits.value = [];
      this.keepsOwners.value = true;
      this.isSwapped.value = false;
      this.section.value = null;
    });
  }

  get isBegun() {
    return this.source.typed.value !== "" || this.source.file.value !== null;
  }

  edit(original: string, edit: Edit) {
    const edits = new Map(this.edits.value);
    const row = this.rows.value.find((row) => row.original === original);
    // Edits are kept the way round that the list was read.
    const isTurned = this.isSwapped.value && edit.text !== undefined;
    const kept = isTurned ? swap({ clue: row?.clue, ...edit }) : edit;
    this.edits.value = [...edits.set(original, { ...edits.get(original), ...kept })];
  }

  /** The items to open a room with: `[]` if none were given, `null` while the picker shows a problem. */
  async finish(): Promise<ListItem[] | null> {
    const sources = this.source.file.value ? [this.source, this.more] : [this.source];
    await Promise.all(sources.map((source) => source.catchUp()));
    return sources.some(({ problem }) => problem.value) ? null : this.items.value;
  }

  clear() {
    this.source.clear();
    this.more.clear();
  }

  private itemsRead(): ReadItem[] {
    const preview = this.source.preview.value;
    const items = itemsIn(preview).map((item) => (this.keepsOwners.value ? item : { ...item, owners: [] }));
    if (!this.source.file.value) return items;
    const known = new Map(items.map((item) => [item.text.toLowerCase(), item]));
    // What is added goes with whichever section is chosen.
    const sections = preview?.sections.map(({ title }) => title) ?? [];
    for (const added of itemsIn(this.more.preview.value)) {
      const same = this.as !== "names" && known.get(added.text.toLowerCase());
      if (same) Object.assign(same, { sections, owners: [...new Set([...same.owners, ...added.owners])] });
      else items.push({ ...added, sections });
    }
    return items;
  }
}

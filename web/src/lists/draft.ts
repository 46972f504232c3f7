import { computed, type Signal } from "@preact/signals";
import type { ListPurpose } from "../connection/api";
import type { ListPreview } from "../connection/messages";
import { remembered } from "../connection/storage";
import { itemsOf, type ListItem } from "./item";
import { ListSource } from "./source";

/** What the host has changed of an item in the preview. */
type Edit = Partial<ListItem & { withdrawn: boolean }>;

/** The list that a host is putting together, before there is a room. All of it outlasts a reload. */
export class ListDraft {
  readonly source: ListSource;
  /** What is typed under a file, to add to it. */
  readonly more: ListSource;
  /** The reader only guesses that a column holds the owners, and the host may say no. */
  readonly keepsOwners: Signal<boolean>;
  /** By the text as it was read, so that they survive more typing. */
  private readonly edits: Signal<[string, Edit][]>;

  /** All that was read, with its edits. */
  readonly rows = computed(() => {
    const edits = new Map(this.edits.value);
    return this.itemsRead().map((item) => ({
      ...item,
      original: item.text,
      withdrawn: false,
      ...edits.get(item.text),
    }));
  });

  readonly items = computed<ListItem[]>(() =>
    this.rows.value.filter((row) => !row.withdrawn).map(({ text, clue, owners }) => ({ text, clue, owners })),
  );

  /** `key` keeps one game's list apart from another's, and `as` tells the reader what it is for. */
  constructor(
    key: string,
    readonly as?: ListPurpose,
  ) {
    this.edits = remembered<[string, Edit][]>(`list-${key}-edits`, [], "sessionStorage");
    this.keepsOwners = remembered(`list-${key}-owners`, true, "sessionStorage");
    this.more = new ListSource(`list-${key}-more`, as);
    this.source = new ListSource(`list-${key}`, as, () => {
      this.edits.value = [];
      this.keepsOwners.value = true;
    });
  }

  get isBegun() {
    return this.source.typed.value !== "" || this.source.file.value !== null;
  }

  edit(original: string, edit: Edit) {
    const edits = new Map(this.edits.value);
    this.edits.value = [...edits.set(original, { ...edits.get(original), ...edit })];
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

  private itemsRead(): ListItem[] {
    const read = (preview: ListPreview | null) => (preview ? itemsOf(preview) : []);
    const items = read(this.source.preview.value).map((item) =>
      this.keepsOwners.value ? item : { ...item, owners: [] },
    );
    if (!this.source.file.value) return items;
    const known = new Map(items.map((item) => [item.text.toLowerCase(), item]));
    for (const added of read(this.more.preview.value)) {
      const same = known.get(added.text.toLowerCase());
      if (same) same.owners = [...new Set([...same.owners, ...added.owners])];
      else items.push(added);
    }
    return items;
  }
}

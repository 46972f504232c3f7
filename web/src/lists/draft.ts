import { batch, computed, type Signal, signal } from "@preact/signals";
import { readList } from "../connection/api";
import { problemOf } from "../connection/http";
import type { ListPreview, Problem } from "../connection/messages";
import { remembered } from "../connection/storage";

export interface ListItem {
  text: string;
  owner: string | null;
}

interface Reading {
  preview: ListPreview;
  /** `null` for what was typed. */
  file: File | null;
}

const typingPauseMs = 350;
const largestFileMiB = 5;

const fileTooLarge: Problem = {
  code: "bad_list",
  message: "The file is too large.",
  reason: "file_too_large",
  details: { limit: String(largestFileMiB) },
};

/** The list that a host is putting together, before there is a room. */
export class ListDraft {
  /** It outlasts a reload, and any file that fails. */
  readonly typed: Signal<string>;
  readonly reading = signal<Reading | null>(null);
  readonly problem = signal<Problem | null>(null);
  readonly busy = signal(false);
  /** Changes made in the preview, by the text as it was read, so they survive more typing. `null` removes. */
  readonly edits = signal<ReadonlyMap<string, string | null>>(new Map());
  /** The reader only guesses that a column holds the owners, and the host may say no. */
  readonly keepsOwners = signal(true);

  /** All that was read, with its edits. */
  readonly rows = computed(() => {
    const { items = [], owners = [] } = this.reading.value?.preview ?? {};
    return items.map((original, index) => {
      const edit = this.edits.value.get(original);
      const owner = (this.keepsOwners.value && owners[index]) || null;
      return { original, text: edit ?? original, owner, withdrawn: edit === null };
    });
  });

  readonly items = computed<ListItem[]>(() =>
    this.rows.value.filter((row) => !row.withdrawn).map(({ text, owner }) => ({ text, owner })),
  );

  private chosenColumn: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private latest: Promise<void> = Promise.resolve();
  private turn = 0;

  /** `key` keeps one game's typing apart from another's. */
  constructor(key: string) {
    this.typed = remembered(`list-${key}`, "", "sessionStorage");
  }

  type(text: string) {
    this.typed.value = text;
    clearTimeout(this.timer);
    // A host who has turned down the password dialog is not asked again at every key.
    if (this.problem.value?.code === "bad_password") return;
    this.timer = setTimeout(() => this.readTyped(), typingPauseMs);
  }

  readTyped() {
    return this.read(null, this.reading.value?.file ? undefined : this.chosenColumn);
  }

  choose(file: File) {
    if (file.size <= largestFileMiB * 2 ** 20) return this.read(file);
    this.problem.value = fileTooLarge;
    return this.latest;
  }

  pickColumn(column: string) {
    return this.read(this.reading.value?.file ?? null, column);
  }

  edit(original: string, text: string | null) {
    this.edits.value = new Map(this.edits.value).set(original, text);
  }

  /** Reads what was typed and is not in the preview yet. */
  catchUp() {
    const isBehind = this.timer !== undefined || (!this.reading.value && !this.busy.value);
    return isBehind && this.typed.value.trim() ? this.readTyped() : this.latest;
  }

  /** The items to open a room with: `[]` if none were given, `null` if the picker shows why there are none. */
  async finish(): Promise<ListItem[] | null> {
    await (this.timer === undefined ? this.catchUp() : this.readTyped());
    return this.problem.value && !this.reading.value ? null : this.items.value;
  }

  clear() {
    this.typed.value = "";
    this.edits.value = new Map();
    this.read(null);
  }

  private read(file: File | null, column?: string) {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.latest = this.request(++this.turn, file, column);
    return this.latest;
  }

  private async request(turn: number, file: File | null, column?: string): Promise<void> {
    const typed = this.typed.value;
    const isSameSource = file === (this.reading.value?.file ?? null);
    this.busy.value = true;
    let preview: ListPreview | null = null;
    let problem: Problem | null = null;
    try {
      if (file || typed.trim()) preview = await readList(file ?? typed, column);
    } catch (error) {
      problem = problemOf(error);
    }
    if (turn !== this.turn) return;
    // The text has changed under the chosen column.
    if (problem?.reason === "no_such_column") return this.request(turn, file);

    const keepsPreview = problem && (file || (isSameSource && column !== this.chosenColumn));
    batch(() => {
      this.busy.value = false;
      this.problem.value = problem;
      if (keepsPreview) return;
      this.chosenColumn = column;
      this.reading.value = preview && { preview, file };
      if (isSameSource && (file || typed)) return;
      this.edits.value = new Map();
      this.keepsOwners.value = true;
    });
  }
}

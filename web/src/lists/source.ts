import { batch, type Signal, signal } from "@preact/signals";
import { type ListPurpose, readList } from "../connection/api";
import { blobOf, copyOf, type FileCopy, rememberedFile } from "../connection/file-copy";
import { Failure, problemOf } from "../connection/http";
import type { ListPreview, Problem } from "../connection/messages";
import { remembered } from "../connection/storage";
import type { Details } from "../i18n/problems";

const typingPauseMs = 350;
const largestFileMiB = 5;

const badList = (reason: string, details: Details = {}) =>
  new Failure({ code: "bad_list", message: "The file cannot be read.", reason, details });

async function copyOfList(file: File): Promise<FileCopy> {
  if (file.size > largestFileMiB * 2 ** 20)
    throw badList("file_too_large", { limit: String(largestFileMiB) });
  // A folder can be dropped, but not read.
  return copyOf(file, file.name).catch(() => Promise.reject(badList("not_text")));
}

function bytesOf(file: FileCopy): Blob {
  const bytes = blobOf(file);
  if (!bytes) throw badList("file_lost");
  return bytes;
}

/** What the host has chosen in place of the reader's guesses. */
interface Choices {
  column: string | null;
  encoding: string | null;
}

const noChoices: Choices = { column: null, encoding: null };

/** Typed text or a file, and what the server's reader makes of it. Both outlast a reload. */
export class ListSource {
  readonly typed: Signal<string>;
  /** While there is one, what was typed is kept but not used. */
  readonly file: Signal<FileCopy | null>;
  readonly preview = signal<ListPreview | null>(null);
  readonly problem = signal<Problem | null>(null);
  /** Whether the problem is with another file, column or encoding, which was not taken. */
  readonly refused = signal(false);
  readonly busy = signal(false);

  private readonly choices: Signal<Choices>;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private latest: Promise<void> = Promise.resolve();
  private turn = 0;

  /** `onReplaced` is called when another list takes this one's place. */
  constructor(
    key: string,
    private readonly as?: ListPurpose,
    private readonly onReplaced?: () => void,
  ) {
    this.typed = remembered(key, "", "sessionStorage");
    this.file = rememberedFile(`${key}-file`);
    this.choices = remembered(`${key}-choices`, noChoices, "sessionStorage");
  }

  type(text: string) {
    this.typed.value = text;
    clearTimeout(this.timer);
    // A host who has turned down the password dialog is not asked again at every key.
    if (this.problem.value?.code === "bad_password") return;
    this.timer = setTimeout(() => this.readAgain(), typingPauseMs);
  }

  readAgain() {
    return this.read(this.file.value, this.choices.value);
  }

  choose(file: File) {
    return this.read(copyOfList(file));
  }

  dropFile() {
    return this.read(null);
  }

  pickColumn(column: string | null) {
    return this.read(this.file.value, { ...this.choices.value, column });
  }

  pickEncoding(encoding: string) {
    return this.read(this.file.value, { ...this.choices.value, encoding });
  }

  /** Reads what is not in the preview yet. */
  catchUp() {
    const isUnread = !this.preview.value && !this.busy.value && !this.refused.value;
    const isBehind = this.timer !== undefined || (isUnread && (this.file.value || this.typed.value.trim()));
    return isBehind ? this.readAgain() : this.latest;
  }

  clear() {
    this.typed.value = "";
    this.dropFile();
  }

  private read(file: FileCopy | Promise<FileCopy> | null, choices = noChoices) {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.latest = this.request(++this.turn, file, choices);
    return this.latest;
  }

  private async request(
    turn: number,
    wanted: FileCopy | Promise<FileCopy> | null,
    choices: Choices,
  ): Promise<void> {
    const typed = this.typed.value;
    const before = this.file.value;
    this.busy.value = true;
    let file: FileCopy | null = null;
    let preview: ListPreview | null = null;
    let problem: Problem | null = null;
    try {
      file = await wanted;
      if (file || typed.trim())
        preview = await readList(file ? bytesOf(file) : typed, { as: this.as, ...choices });
    } catch (error) {
      problem = problemOf(error);
    }
    if (turn !== this.turn) return this.latest;
    // The text has changed under the chosen column.
    if (problem?.reason === "no_such_column") return this.request(turn, wanted, { ...choices, column: null });

    const isSame = wanted === before;
    const { column, encoding } = this.choices.value;
    const isNewChoice = choices.column !== column || choices.encoding !== encoding;
    const isRefused = problem !== null && (isSame ? isNewChoice : wanted !== null);
    const isFoundAgain = before?.data === null && before.name === file?.name;
    batch(() => {
      this.busy.value = false;
      this.problem.value = problem;
      this.refused.value = isRefused;
      if (isRefused) return;
      this.file.value = file;
      this.choices.value = choices;
      this.preview.value = preview;
      if (!isFoundAgain && !(isSame && (file || typed))) this.onReplaced?.();
    });
  }
}

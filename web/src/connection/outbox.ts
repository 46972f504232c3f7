import { computed, signal } from "@preact/signals";
import type { Problem, Reply } from "./messages";
import { randomKey } from "./random";
import { load, save } from "./storage";
import { tagOf, type Visit } from "./visits";

export interface Command {
  type: string;
}

export type Numbered = Command & { client: string; n: number };

interface Entry {
  command: Numbered;
  reply?: Reply;
  settle?(reply: Reply): void;
}

export interface Refused<C = Command> {
  command: C;
  error: Problem;
}

const commandBytes = 4096;
const refusalsKept = 200;

/** A command that never reached the rules is answered like one that they refused. */
export const refusal = (error: Problem, n?: number): Reply => ({
  type: "reply",
  result: "refused",
  n,
  error,
});

const tooLong = refusal({ code: "too_long", message: "That is too long." });

const storageKeyOf = ({ code, token }: Visit) => `outbox/${code}/${tagOf(token)}`;

/** This tab's own commands, or else those that another tab left on the device. */
function loadUnsent(visit: Visit): Numbered[] {
  const key = storageKeyOf(visit);
  return load(key, load<Numbered[]>(key, []), "sessionStorage");
}

export const hasUnsent = (visit: Visit) => loadUnsent(visit).length > 0;

/** Commands in the order given, each kept until it is refused or the view shows what it did. */
export class Outbox {
  private readonly client = randomKey().slice(0, 14);
  private readonly entries = signal<Entry[]>([]);
  private lastN: number;
  private shownVersion = 0;

  readonly pending = computed(() => this.entries.value.map(({ command }) => command));
  readonly refused = signal<Refused[]>([]);

  constructor(private readonly visit: Visit) {
    const beforeReload = loadUnsent(visit);
    this.entries.value = beforeReload.map((command) => ({ command }));
    // A reply names only `n`, so this client must not reuse a number that is still on its way.
    this.lastN = beforeReload[beforeReload.length - 1]?.n ?? 0;
  }

  add(bare: Command): Promise<Reply> {
    const command = { ...bare, client: this.client, n: ++this.lastN };
    // The server would close the socket on it, again after every resend.
    if (new TextEncoder().encode(JSON.stringify(command)).length > commandBytes)
      return Promise.resolve(tooLong);
    return new Promise((settle) => {
      this.entries.value = [...this.entries.peek(), { command, settle }];
      this.saveUnanswered();
    });
  }

  unanswered(): Numbered[] {
    return this.entries.peek().flatMap(({ command, reply }) => (reply ? [] : [command]));
  }

  answer(reply: Reply) {
    const entry = this.entries.peek().find(({ command }) => command.n === reply.n);
    if (!entry) return;
    if (reply.error && !entry.reply) {
      const latest = { command: entry.command, error: reply.error };
      this.refused.value = [...this.refused.peek(), latest].slice(-refusalsKept);
    }
    entry.reply ??= reply;
    this.saveUnanswered();
    this.shown(this.shownVersion);
  }

  shown(version: number) {
    this.shownVersion = version;
    const settled = this.entries
      .peek()
      .filter(({ reply }) => reply && (reply.result !== "done" || (reply.version ?? 0) <= version));
    if (settled.length === 0) return;
    this.entries.value = this.entries.peek().filter((entry) => !settled.includes(entry));
    for (const { reply, settle } of settled) if (reply) settle?.(reply);
  }

  /** For a token that will never work again. */
  discard() {
    this.entries.value = [];
    this.saveUnanswered();
  }

  private saveUnanswered() {
    const commands = this.unanswered();
    const stored = commands.length > 0 ? commands : null;
    save(storageKeyOf(this.visit), stored, "sessionStorage");
    // A guest's moves outlast the tab. A host's do not, since they could upset a room days later.
    if (!this.visit.host) save(storageKeyOf(this.visit), stored);
  }
}

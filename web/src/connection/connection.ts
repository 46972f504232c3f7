import { batch, signal } from "@preact/signals";
import { ServerClock } from "./clock";
import { endsVisit, type Link, type LinkOwner, type View, type ViewUpdate } from "./link";
import type { Problem, Reply } from "./messages";
import { type Command, Outbox } from "./outbox";
import { PollLink } from "./poll-link";
import { SocketLink } from "./socket-link";
import type { Visit } from "./visits";

const eagerAttempts = 80;
const eagerCeilingMs = 1500;
// A removed player asks now and then, so that the host's undo brings the page back by itself.
const removedRetryMs = 3000;

/** Keeps one token's view fresh and its commands flowing, over whichever link works. */
export class Connection implements LinkOwner {
  readonly code: string;
  readonly token: string;
  readonly view = signal<View | null>(null);
  readonly online = signal(false);
  /** Why the server will not have this token. */
  readonly ended = signal<Problem | null>(null);
  readonly clock = new ServerClock();
  readonly outbox: Outbox;

  private socket: Link | null = null;
  private poll: Link | null = null;
  private working: Link | null = null;
  private failures = 0;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(visit: Visit) {
    this.code = visit.code;
    this.token = visit.token;
    this.outbox = new Outbox(visit);
  }

  open() {
    addEventListener("online", this.wake);
    addEventListener("offline", this.wake);
    document.addEventListener("visibilitychange", this.wake);
    this.trySocket();
  }

  close() {
    removeEventListener("online", this.wake);
    removeEventListener("offline", this.wake);
    document.removeEventListener("visibilitychange", this.wake);
    clearTimeout(this.retry);
    this.dropLinks();
  }

  send(command: Command): Promise<Reply> {
    const reply = this.outbox.add(command);
    this.working?.flush();
    return reply;
  }

  onView(link: Link, update: ViewUpdate) {
    const isNew = link !== this.working;
    this.working = link;
    if (link === this.socket) {
      this.poll?.close();
      this.poll = null;
      this.failures = 0;
    }
    batch(() => {
      this.view.value = { ...this.view.peek(), ...update } as View;
      this.online.value = true;
      this.ended.value = null;
      this.outbox.shown(update.version);
    });
    if (isNew) link.flush();
  }

  onLost(link: Link, problem?: Problem) {
    if (problem && endsVisit(problem)) return this.end(problem);
    const neverOpened = link === this.socket && link !== this.working && !problem;
    if (link === this.socket) this.socket = null;
    else this.poll = null;
    if (link === this.working) {
      this.working = null;
      this.online.value = false;
      this.failures = 0;
    }
    if (neverOpened) this.poll ??= new PollLink(this);
    const serverIsBusy = problem && problem.code !== "offline";
    this.retryIn(serverIsBusy ? eagerCeilingMs : this.backOffMs());
  }

  private backOffMs(): number {
    // While polling works, a socket is only a nicety.
    const ceiling = this.working ? 60_000 : this.failures < eagerAttempts ? eagerCeilingMs : 10_000;
    // The spread keeps a whole class from knocking in the same millisecond.
    return Math.min(250 * 2 ** this.failures++, ceiling) * (0.6 + 0.4 * Math.random());
  }

  private retryIn(ms: number) {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.trySocket(), ms);
  }

  private trySocket() {
    try {
      this.socket ??= new SocketLink(this);
    } catch {
      // Safari throws when it will not allow a socket, where other browsers close it.
      this.poll ??= new PollLink(this);
    }
  }

  private end(problem: Problem) {
    this.dropLinks();
    this.online.value = false;
    if (problem.code === "removed") {
      this.retryIn(removedRetryMs);
    } else {
      this.close();
      this.outbox.discard();
    }
    this.ended.value = problem;
  }

  private dropLinks() {
    this.socket?.close();
    this.poll?.close();
    this.socket = this.poll = this.working = null;
  }

  private readonly wake = () => {
    if (document.hidden) return;
    if (this.working) return this.working.check();
    this.dropLinks();
    this.failures = 0;
    this.trySocket();
  };
}

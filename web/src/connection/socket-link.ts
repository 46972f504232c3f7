import { backend, type Socket } from "./backend";
import { mayPass } from "./http";
import { endsVisit, type Link, type LinkOwner, type ViewUpdate } from "./link";
import type { Pong, Problem, Reply, SocketError } from "./messages";
import { refusal } from "./outbox";
import { type Operation, patched } from "./patch";

type Patch = { type: "patch"; version: number; now: number; ops: Operation[] };
type Incoming = ({ type: "view" } & ViewUpdate) | Patch | Reply | Pong | SocketError;

const pingEveryMs = 10_000;
// Phones suspend sockets without closing them, so silence after a question counts as a lost link.
const patienceMs = 4000;

export class SocketLink implements Link {
  private readonly socket: Socket;
  private readonly heartbeat: ReturnType<typeof setInterval>;
  private silence?: ReturnType<typeof setTimeout>;
  private helloAt = 0;
  private pingsAt: number[] = [];
  /** The whole view, as this socket has brought it. */
  private view?: ViewUpdate;
  private lastSentN = 0;

  constructor(private readonly owner: LinkOwner) {
    this.socket = backend.openSocket(owner.code);
    this.heartbeat = setInterval(() => this.check(), pingEveryMs);
    this.socket.onopen = () => {
      this.helloAt = Date.now();
      this.ask({ type: "hello", token: owner.token, patches: true });
    };
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = () => this.lose();
    this.expectAnswer();
  }

  flush() {
    for (const command of this.owner.outbox.unanswered()) {
      if (command.n <= this.lastSentN) continue;
      this.lastSentN = command.n;
      this.ask(command);
    }
  }

  check() {
    if (!this.view) return;
    this.pingsAt.push(Date.now());
    this.ask({ type: "ping" });
  }

  close() {
    clearInterval(this.heartbeat);
    clearTimeout(this.silence);
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  private ask(message: object) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
    this.expectAnswer();
  }

  private expectAnswer() {
    this.silence ??= setTimeout(() => this.lose(), patienceMs);
  }

  private lose(problem?: Problem) {
    this.close();
    this.owner.onLost(this, problem);
  }

  private receive(message: Incoming) {
    clearTimeout(this.silence);
    this.silence = undefined;
    if (message.type === "view") this.receiveView(message);
    else if (message.type === "patch") this.receivePatch(message);
    else if (message.type === "reply") this.owner.outbox.answer(message);
    else if (message.type === "pong")
      this.owner.clock.learn(message.now, this.pingsAt.shift() ?? this.helloAt);
    else if (message.type === "error") this.receiveError(message.error, message.n);
  }

  private receiveView(update: ViewUpdate) {
    const isFirst = !this.view;
    this.view = { ...this.view, ...update };
    if (isFirst) {
      this.owner.clock.learn(update.now, this.helloAt);
      this.check();
    }
    this.owner.onView(this, this.view);
  }

  private receivePatch({ version, now, ops }: Patch) {
    this.receiveView({ ...patched(this.view, ops), version, now });
  }

  private receiveError(error: Problem, n?: number) {
    if (typeof n !== "number" || mayPass(error) || endsVisit(error)) this.lose(error);
    else this.owner.outbox.answer(refusal(error, n));
  }
}

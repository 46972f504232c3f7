import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import WebSocket from "ws";
import type { Caller } from "../browser/support";

// As in the pages.
const socketPatienceMs = 4000;
const requestPatienceMs = 15_000;
const retryMs = 250;

/** Resends a command until it is answered, as a page does: by socket if it can, or else by POST. */
export class Player {
  longestWaitMs = 0;
  private n = 0;
  private socket?: WebSocket;
  private pushed = null;
  private reply = null;
  private readonly news = new EventEmitter();

  constructor(
    readonly caller: Caller,
    private readonly port: number,
    private readonly likesSockets: boolean,
    private readonly gone: AbortSignal,
  ) {
    gone.addEventListener("abort", () => this.socket?.terminate());
  }

  /** Gives the reply, and a view at least as new. */
  async send(bare: object) {
    const command = { ...bare, client: "player", n: ++this.n };
    const reply = await this.insist(async () => {
      if (this.pushed) return this.sendBySocket(command);
      if (this.likesSockets) this.connect();
      return this.request("commands", command);
    });
    const isPushed = this.pushed?.version >= reply.version;
    return { reply, view: isPushed ? this.pushed : await this.view() };
  }

  /** For a command that the rules must allow. One that was applied twice would be refused. */
  async move(command: object) {
    const { reply, view } = await this.send(command);
    assert.ok(!reply.error, JSON.stringify({ command, reply }));
    return view;
  }

  view() {
    return this.insist(() => this.request("view"));
  }

  private async insist(attempt: () => Promise<object | null>) {
    const askedAt = Date.now();
    for (;;) {
      const answer = await attempt();
      this.longestWaitMs = Math.max(this.longestWaitMs, Date.now() - askedAt);
      if (answer) return answer;
      await pause(retryMs, null, { signal: this.gone });
    }
  }

  /** Gives nothing if it is worth trying again. */
  private async request(path: string, body?: object) {
    const answer = await fetch(`http://${this.room}/${path}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${this.caller.token}` },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(requestPatienceMs),
    }).then(
      async (response) => ({ status: response.status, text: await response.text() }),
      () => null,
    );
    if (!answer || [502, 503, 504].includes(answer.status)) return null;
    assert.ok([200, 409].includes(answer.status), answer.text);
    return JSON.parse(answer.text);
  }

  private get room() {
    return `127.0.0.1:${this.port}/api/v1/rooms/${this.caller.code}`;
  }

  private connect() {
    if (this.socket) return;
    const socket = new WebSocket(`ws://${this.room}/socket`, { handshakeTimeout: socketPatienceMs });
    this.socket = socket;
    socket.on("open", () => socket.send(JSON.stringify({ type: "hello", token: this.caller.token })));
    socket.on("message", (text) => {
      const message = JSON.parse(text);
      if (message.type === "view") this.pushed = { ...this.pushed, ...message };
      if (message.type === "reply") this.reply = message;
      this.news.emit("news");
    });
    // A close follows.
    socket.on("error", () => {});
    socket.on("close", () => {
      this.socket = this.pushed = null;
      this.news.emit("news");
    });
  }

  private async sendBySocket(command) {
    const socket = this.socket;
    const silence = setTimeout(() => socket.terminate(), socketPatienceMs);
    const isAnswered = () => this.reply?.n === command.n && this.pushed.version >= (this.reply.version ?? 0);
    socket.send(JSON.stringify(command));
    while (this.pushed && !isAnswered()) await once(this.news, "news");
    clearTimeout(silence);
    return this.pushed && this.reply;
  }
}

import { type Backend, backend, type Socket } from "../connection/backend";
import { eraseEverything, listeners, tell } from "./local-rooms";

let socketsOpened = 0;

class LocalSocket implements Socket {
  readonly readyState = WebSocket.OPEN;
  onopen: Socket["onopen"] = null;
  onmessage: Socket["onmessage"] = null;
  onclose: Socket["onclose"] = null;
  private readonly number = ++socketsOpened;

  constructor(private readonly code: string) {
    listeners.set(this.number, (message) =>
      this.onmessage?.(new MessageEvent("message", { data: JSON.stringify(message) })),
    );
    queueMicrotask(() => this.onopen?.(new Event("open")));
  }

  send(message: string) {
    tell({ type: "send", socket: this.number, code: this.code, message: JSON.parse(message) });
  }

  close() {
    listeners.delete(this.number);
    tell({ type: "close", socket: this.number });
  }
}

const local: Backend = {
  isShared: false,
  async fetch(path, { method, headers, body }) {
    const token = headers.get("Authorization")?.replace("Bearer ", "");
    const json = typeof body === "string" ? JSON.parse(body) : undefined;
    const effects = await tell({ type: "request", method, path, token, body: json });
    if (!effects) return Response.error();
    const { error, answer } = effects;
    return new Response(JSON.stringify(error ? { error } : answer), { status: error ? 400 : 200 });
  },
  openSocket: (code) => new LocalSocket(code),
  eraseEverything,
};

Object.assign(backend, local);

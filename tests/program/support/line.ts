import { once } from "node:events";
import WebSocket from "ws";
import type { Caller, Server } from "../../browser/support/server";

/** A room's WebSocket, with all that it has heard. */
export class Line {
  readonly heard = [];
  readonly closed: Promise<number>;
  pings = 0;
  private taken = new Set();

  private constructor(readonly socket: WebSocket) {
    this.closed = new Promise((closed) => socket.on("close", closed));
    socket.on("message", (text) => this.heard.push(JSON.parse(String(text))));
    socket.on("ping", () => this.pings++);
    socket.on("error", () => {});
  }

  static async open(server: Server, code: string, options = {}, prefix = "") {
    const address = `ws://127.0.0.1:${server.port}${prefix}/api/v1/rooms/${code}/socket`;
    const line = new Line(new WebSocket(address, options));
    await once(line.socket, "open");
    return line;
  }

  /** Says hello, whatever comes of it. */
  static async greet(server: Server, { code, token }: Pick<Caller, "code" | "token">, ...how) {
    const line = await Line.open(server, code, ...how);
    line.send({ type: "hello", token });
    return line;
  }

  static async enter(...who: Parameters<typeof Line.greet>) {
    const line = await Line.greet(...who);
    await line.next("view");
    return line;
  }

  send(message: object | string) {
    this.socket.send(typeof message === "string" ? message : JSON.stringify(message));
  }

  /** The first message of those types that this has not given before. */
  async next(...types: string[]) {
    for (;;) {
      const found = this.heard.find((message) => types.includes(message.type) && !this.taken.has(message));
      if (found) {
        this.taken.add(found);
        return found;
      }
      if (this.socket.readyState === WebSocket.CLOSED) {
        throw new Error(`closed with no ${types}, after ${JSON.stringify(this.heard.at(-1))}`);
      }
      await Promise.race([new Promise((heard) => this.socket.once("message", heard)), this.closed]);
    }
  }

  /** Gives "done", "repeat" or an error's code. */
  async command(command: object | string) {
    this.send(command);
    const { result, error } = await this.next("reply", "error");
    return error?.code ?? result;
  }

  /** The code that the server gave before it closed the socket. */
  async lastWord() {
    await this.closed;
    return this.heard.at(-1)?.error?.code;
  }

  get replies() {
    return this.heard.filter(({ type }) => type === "reply");
  }
}

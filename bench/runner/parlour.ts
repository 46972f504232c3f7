// Parlour's API, used as its pages use it.
import { randomBytes } from "node:crypto";
import type { Arrival, Move } from "./load";
import type { Cores } from "./machine";
import { inCheckout, scratchFolder } from "./program";
import { Server } from "./server";

const program = inCheckout(process.env.PARLOUR_PROGRAM ?? "build/release/parlour");

export const onSqlite = () => ["--data", scratchFolder()];

export const startParlour = (cores: Cores, store = onSqlite()) =>
  Server.start(cores, [program, "serve", "--host", "127.0.0.1", "--port", "0", "--no-rate-limits", ...store]);

export interface Command {
  type: string;
  [field: string]: unknown;
}

export interface View<Shared, Seat> {
  version: number;
  shared: Shared;
  seat: Seat;
}

/** How a patch sets one field. The field may instead come within its object, in a patch or a view. */
export const patched = (path: string, value: unknown) => `"path":"${path}","value":${JSON.stringify(value)}}`;

/** A host or a player. */
export class Member {
  private readonly client = randomBytes(7).toString("hex");
  // The load generator keeps its own count of commands.
  private readonly generatorsClient = randomBytes(7).toString("hex");
  private sent = 0;

  constructor(
    readonly code: string,
    readonly token: string,
  ) {}

  static async host(server: Server, room: { game: string; [field: string]: unknown }) {
    const body = { ...room, key: randomBytes(14).toString("hex") };
    const { code, token } = await server.call<{ code: string; token: string }>("/api/v1/rooms", body);
    return new Member(code, token);
  }

  static async join(server: Server, code: string, name: string) {
    const body = { name, key: randomBytes(14).toString("hex") };
    const { token } = await server.call<{ token: string }>(`/api/v1/rooms/${code}/seats`, body);
    return new Member(code, token);
  }

  view<Shared, Seat>(server: Server, after?: number) {
    const route = after === undefined ? "view" : `view?after=${after}`;
    return server.call<View<Shared, Seat>>(this.path(route), undefined, this.token);
  }

  /** Waits out a countdown. */
  async viewIn<Shared extends { phase: string }, Seat>(server: Server, phase: Shared["phase"]) {
    let view = await this.view<Shared, Seat>(server);
    while (view.shared.phase !== phase) {
      const next = await this.view<Shared, Seat>(server, view.version);
      if (next.version === view.version) throw new Error(`A room is stuck in ${view.shared.phase}.`);
      view = next;
    }
    return view;
  }

  /** Over HTTP. A refusal throws. */
  send(server: Server, command: Command) {
    return server.call(
      this.path("commands"),
      { ...command, client: this.client, n: ++this.sent },
      this.token,
    );
  }

  /** How the load generator brings this member in: `hello`, the first view, then these steps. */
  arrival(steps: Arrival["steps"] = [], patches = true): Arrival {
    const hello = JSON.stringify({ type: "hello", token: this.token, patches });
    return { path: this.path("socket"), steps: [{ send: hello }, { await: '"type":"view"' }, ...steps] };
  }

  /** A command for the load generator to number and send. It counts once it is answered `done`. */
  move(by: number, command: Command, seen: string[]): Move {
    const send = JSON.stringify({ ...command, client: this.generatorsClient, n: "{n}" }).replace(
      '"{n}"',
      "{n}",
    );
    return { by, send, seen, reply: '"result":"done"' };
  }

  /** Any request about the room, for the server's work alone. */
  drain(server: Server, method: string, route: string, body?: object) {
    return server.drain(method, this.path(route), body, this.token);
  }

  path(route: string) {
    return `/api/v1/rooms/${this.code}${route && `/${route}`}`;
  }
}

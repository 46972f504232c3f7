// Parlour's API, used as its pages use it.
import { randomBytes } from "node:crypto";
import { inTurn } from "./jobs";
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

/** A host or a player. */
export class Member {
  private readonly client = randomBytes(7).toString("hex");
  private sent = 0;

  constructor(
    readonly code: string,
    private readonly token: string,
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
  arrival(...steps: Arrival["steps"]): Arrival {
    const hello = JSON.stringify({ type: "hello", token: this.token });
    return { path: this.path("socket"), steps: [{ send: hello }, { await: '"type":"view"' }, ...steps] };
  }

  /** A command for the load generator to number and send. It counts once it is answered `done`. */
  move(by: number, command: Command, seen: string): Move {
    const send = JSON.stringify({ ...command, client: this.client, n: "{n}" }).replace('"{n}"', "{n}");
    return { by, send, seen, reply: '"result":"done"' };
  }

  private path(route: string) {
    return `/api/v1/rooms/${this.code}/${route}`;
  }
}

/** Four players of The Mind, the host first. */
export async function seatFour(server: Server): Promise<[Member, ...Member[]]> {
  const host = await Member.host(server, { game: "mind", name: "Player 1" });
  const guests = await inTurn(3, (index) => Member.join(server, host.code, `Player ${index + 2}`));
  return [host, ...guests];
}

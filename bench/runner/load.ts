// Drives the load generator. `load/orders.hpp` says what each field means.
import { setTimeout as sleep } from "node:timers/promises";
import { cpuSeconds } from "./machine";
import { inCheckout, Program } from "./program";
import type { Server } from "./server";

export interface Arrival {
  path: string;
  steps: { await?: string; send?: string }[];
}

export interface Move {
  by: number;
  send: string;
  seen: string[];
  reply?: string;
}

export interface TablePlan {
  players: Arrival[];
  moves: Move[];
  /** Where no move can be repeated, this reads the next ones from the server. */
  script?(): Promise<Move[]>;
}

export interface Dialect {
  binary: boolean;
  heartbeat?: { ping: string; pong: string };
}

export interface Tally {
  moves: number;
  seconds: number;
  p50_ms: number;
  p99_ms: number;
  messages: number;
  bytes: number;
  reply_bytes: number;
  onlooker_bytes: number;
}

export class Load {
  private constructor(
    private readonly program: Program,
    private readonly server: Server,
    private readonly tables: TablePlan[],
  ) {}

  /** Connects all the players, and settles once each is ready to move. */
  static async sit(server: Server, tables: TablePlan[], dialect: Dialect = { binary: false }) {
    server.hangUp();
    const program = new Program(server.cores.load, [inCheckout("build/release/bench_load")]);
    const load = new Load(program, server, tables);
    await load.order({ type: "sit", port: server.port, dialect, tables });
    return load;
  }

  get isScripted() {
    return this.tables.some((table) => table.script);
  }

  /** Gives each table its next script, if it plays by one. */
  async prepare() {
    if (!this.isScripted) return;
    const tables = await Promise.all(this.tables.map((table) => table.script?.() ?? []));
    this.server.hangUp();
    await this.order({ type: "script", tables });
    // The server closes those connections before anything is counted.
    await sleep(100);
  }

  /** At `rate` moves a second, or else flat out. It settles once every move has been seen. */
  play(seconds: number, rate?: number): Promise<Tally> {
    return this.order({ type: "play", seconds, rate });
  }

  /** The generator stops as soon as it loses a socket, so any answer means that it has lost none. */
  async checkAllConnected() {
    await this.order({ type: "sit", port: 0, dialect: { binary: false }, tables: [] });
  }

  cpuSeconds() {
    return cpuSeconds(this.program.pid);
  }

  stop() {
    return this.program.stop();
  }

  private async order(order: object): Promise<Tally> {
    this.program.writeLine(JSON.stringify(order));
    return JSON.parse(await this.program.readLine());
  }
}

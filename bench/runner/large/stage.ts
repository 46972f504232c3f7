import { setTimeout as sleep } from "node:timers/promises";
import { Load } from "../load";
import { apart } from "../machine";
import { type Command, type Member, onSqlite, startParlour } from "../parlour";
import { inCheckout, Program } from "../program";
import type { Server } from "../server";
import type { Request } from "./requests";

// What a change sends to a whole room may be held back for 250 ms.
const aftermathMs = 270;

/** The longest wait of a cheap request, in milliseconds, while a job runs. */
export async function longestWait(server: Server, job: () => Promise<unknown>, pauseMs = 0): Promise<number> {
  const probe = new Program(server.cores.load, [
    inCheckout("build/release/bench_probe"),
    String(server.port),
    String(pauseMs),
  ]);
  const lap = async () => {
    probe.writeLine("");
    return Number(await probe.readLine());
  };
  await lap();
  await job();
  const wait = await lap();
  await probe.stop();
  return wait;
}

/** A server with its sockets, and how long each request to it kept others waiting. */
export class Stage {
  readonly waits = new Map<Request, number>();
  private loads: Load[] = [];

  private constructor(
    public server: Server,
    private readonly store: string[],
  ) {}

  static async open() {
    const store = onSqlite();
    return new Stage(await startParlour(apart, store), store);
  }

  async connect(members: Member[]) {
    const tables = members.map((member) => ({ players: [member.arrival()], moves: [] }));
    this.loads.push(await Load.sit(this.server, tables));
    await this.settle();
  }

  settle() {
    return sleep(aftermathMs);
  }

  /** Requests that share a name count as the slowest of them. */
  async time<T>(what: Request, request: () => Promise<T>): Promise<T> {
    let answer: T | undefined;
    const wait = await longestWait(this.server, async () => {
      answer = await request();
    });
    this.waits.set(what, Math.max(wait, this.waits.get(what) ?? 0));
    return answer as T;
  }

  /** A request, and the sending that follows it. */
  change<T>(what: Request, request: () => Promise<T>): Promise<T> {
    return this.time(what, () => request().finally(this.settle));
  }

  command(what: Request, by: Member, command: Command) {
    return this.change(what, () => by.send(this.server, command));
  }

  /** A request that changes nothing. */
  read(what: Request, by: Member, route: string, body?: object) {
    return this.time(what, () => by.drain(this.server, body ? "POST" : "GET", route, body));
  }

  async restart() {
    await this.close();
    this.server = await startParlour(apart, this.store);
  }

  async close() {
    for (const load of this.loads) await load.checkAllConnected();
    await Promise.all([this.server, ...this.loads.splice(0)].map((each) => each.stop()));
  }
}

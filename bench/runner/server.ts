import { Agent, type IncomingMessage, request } from "node:http";
import { json, text } from "node:stream/consumers";
import { finished } from "node:stream/promises";
import { type Cores, cpuSeconds } from "./machine";
import { Program } from "./program";

/** A server under test. */
export class Server {
  private readonly agent = new Agent({ keepAlive: true });

  private constructor(
    readonly program: Program,
    readonly port: number,
    readonly cores: Cores,
  ) {}

  static async start(cores: Cores, command: string[]): Promise<Server> {
    const program = new Program(cores.server, command);
    const address = (await program.readLine()).replace("listening on ", "");
    return new Server(program, Number(new URL(address).port), cores);
  }

  cpuSeconds() {
    return cpuSeconds(this.program.pid);
  }

  /** Settles once the answer's head has come. A body that is not bytes is sent as JSON. */
  ask(method: string, path: string, body?: object, token?: string): Promise<IncomingMessage> {
    const isJson = !Buffer.isBuffer(body);
    const headers = {
      "Content-Type": isJson ? "application/json" : "application/octet-stream",
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    const options = { host: "127.0.0.1", port: this.port, agent: this.agent, method, path, headers };
    return new Promise((answered, failed) => {
      request(options, answered)
        .on("error", failed)
        .end(isJson ? JSON.stringify(body) : body);
    });
  }

  /** POSTs the body, or GETs if there is none. Anything but success throws. */
  async call<Answer>(path: string, body?: object, token?: string): Promise<Answer> {
    return (await json(await this.succeed(body ? "POST" : "GET", path, body, token))) as Answer;
  }

  /** Takes the whole answer, and spends no time on reading it. Anything but success throws. */
  async drain(method: string, path: string, body?: object, token?: string) {
    await finished((await this.succeed(method, path, body, token)).resume());
  }

  private async succeed(method: string, path: string, body?: object, token?: string) {
    const response = await this.ask(method, path, body, token);
    if (Number(response.statusCode) < 300) return response;
    throw new Error(`${method} ${path}: ${response.statusCode} ${await text(response)}`);
  }

  /** Closes the connections that `call` has kept. */
  hangUp() {
    this.agent.destroy();
  }

  async stop(signal?: NodeJS.Signals) {
    this.hangUp();
    await this.program.stop(signal);
  }
}

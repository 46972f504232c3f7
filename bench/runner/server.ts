import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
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

  /** POSTs the body, or GETs if there is none. Anything but success throws. */
  call<Answer>(path: string, body?: object, token?: string): Promise<Answer> {
    const method = body ? "POST" : "GET";
    const headers = {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    const options = { host: "127.0.0.1", port: this.port, agent: this.agent, method, path, headers };
    return new Promise((answered, failed) => {
      request(options, (response) =>
        json(response).then((answer) => {
          if (Number(response.statusCode) < 300) answered(answer as Answer);
          else failed(new Error(`${method} ${path}: ${response.statusCode} ${JSON.stringify(answer)}`));
        }, failed),
      )
        .on("error", failed)
        .end(body && JSON.stringify(body));
    });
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

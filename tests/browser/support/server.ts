import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** Browsers trust `localhost` with features that they withhold on a school's network. */
export const hostName = "parlour.test";

const root = fileURLToPath(new URL("../../..", import.meta.url));
export const program = resolve(root, process.env.PARLOUR_PROGRAM ?? "build/release/parlour");
const pages = process.env.PARLOUR_PAGES ? ["--pages", resolve(root, process.env.PARLOUR_PAGES)] : [];

/** Every run of a test gets the same deals. */
export const seeded = { PARLOUR_DEAL_SEED: process.env.PARLOUR_DEAL_SEED ?? "1" };

/** A host or a player who uses the API directly. */
export class Caller {
  constructor(
    private readonly server: Server,
    readonly code: string,
    readonly token: string,
    readonly seat: number | null,
  ) {}

  get link() {
    return `r/${this.code}`;
  }

  /** Opens the room as this caller, in any browser. */
  get hostLink() {
    return `${this.link}#host=${this.token}`;
  }

  request(method: string, path: string, body?: object) {
    return this.server.request(method, `rooms/${this.code}${path}`, body, this.token);
  }

  send(command: object) {
    return this.request("POST", "/commands", command);
  }

  view() {
    return this.request("GET", "/view");
  }
}

/** A real `parlour serve` on loopback, with a data folder of its own. */
export class Server {
  // The accent is for Windows, where it is easily spoilt.
  readonly data = mkdtempSync(join(tmpdir(), "parlour-tést-"));
  port = 0;
  process?: ChildProcess;
  /** All that it has written to standard error, in every run. */
  log = "";
  /** Added to the environment at each start. */
  env: Record<string, string> = {};

  constructor(private readonly flags: string[] = []) {}

  /** The address that browsers use. */
  get url() {
    return `http://${hostName}:${this.port}/`;
  }

  async start(moreFlags: string[] = []) {
    const where = ["--host", "127.0.0.1", "--port", String(this.port), "--data", this.data];
    const child = spawn(program, ["serve", ...where, ...pages, ...this.flags, ...moreFlags], {
      env: { ...process.env, ...seeded, ...this.env },
    });
    this.process = child;
    child.stderr.on("data", (text) => {
      this.log += text;
    });
    const firstLine = await new Promise<string>((listening, failed) => {
      createInterface(child.stdout).once("line", listening);
      child.once("error", failed);
      child.once("close", () => failed(new Error(`parlour did not start: ${this.log}`)));
    });
    this.port = Number(new URL(firstLine.replace("listening on ", "")).port);
  }

  /** As a power cut would. */
  async kill() {
    const child = this.process;
    if (child?.pid && child.exitCode === null && child.signalCode === null) {
      child.kill("SIGKILL");
      await once(child, "exit");
    }
  }

  async dispose() {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }

  /** Gives the JSON answer of `api/v1/PATH`. A refused command is an answer; any other failure throws. */
  async request(method: string, path: string, body?: object, token?: string) {
    const response = await fetch(`http://127.0.0.1:${this.port}/api/v1/${path}`, {
      method,
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    const answer = JSON.parse(text || "null");
    if (!response.ok && !answer?.result) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return answer;
  }

  async createRoom(room: { game: string; [field: string]: unknown }) {
    const { code, token, seat } = await this.request("POST", "rooms", room);
    return new Caller(this, code, token, seat);
  }

  async join(code: string, name: string) {
    const { token, seat } = await this.request("POST", `rooms/${code}/seats`, { name });
    return new Caller(this, code, token, seat);
  }
}

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

export const inCheckout = (path: string) => resolve(root, path);

const running = new Set<ChildProcessWithoutNullStreams>();
const folders: string[] = [];

process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

/** A folder that goes when the benchmark ends. It is not in /tmp, which is often in memory. */
export function scratchFolder(parent = inCheckout("build")): string {
  const folder = mkdtempSync(join(process.env.PARLOUR_BENCH_DATA ?? parent, "parlour-bench-"));
  folders.push(folder);
  return folder;
}

/** A child process, with all its threads pinned to the given cores. */
export class Program {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncIterator<string>;
  private readonly ended: Promise<unknown>;
  log = "";

  constructor(
    cores: string,
    private readonly command: string[],
  ) {
    const env = { PATH: process.env.PATH, NODE_ENV: "production" };
    this.child = spawn("taskset", ["--cpu-list", cores, ...command], { env });
    running.add(this.child);
    this.ended = new Promise((ended) => this.child.once("close", ended));
    this.lines = createInterface(this.child.stdout)[Symbol.asyncIterator]();
    this.child.stderr.on("data", (text) => {
      this.log = (this.log + text).slice(-2000);
    });
    // If it has died, `readLine` says why.
    this.child.stdin.on("error", () => {});
  }

  get pid(): number {
    if (!this.child.pid) throw new Error("The benchmark needs taskset (Debian: util-linux).");
    return this.child.pid;
  }

  writeLine(line: string) {
    this.child.stdin.write(`${line}\n`);
  }

  async readLine(): Promise<string> {
    const { done, value } = await this.lines.next();
    if (!done) return value;
    await this.ended;
    throw new Error(`${this.command[0]} stopped: ${this.log}`);
  }

  async stop(signal: NodeJS.Signals = "SIGKILL") {
    this.child.kill(signal);
    await this.ended;
    running.delete(this.child);
  }
}

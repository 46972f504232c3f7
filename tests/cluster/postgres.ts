import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

const runPostgres = fileURLToPath(new URL("../storage/run-postgres", import.meta.url));

/** A real PostgreSQL on loopback, in a temporary folder. */
export class Postgres {
  private readonly folder = mkdtempSync(join(tmpdir(), "parlour-postgres-"));
  private process?: ChildProcess;

  constructor(private readonly port: number) {}

  get url() {
    return `postgresql://parlour:hush-hush@127.0.0.1:${this.port}/postgres`;
  }

  async start() {
    // Only the process is going to crash, not the machine.
    this.process = spawn(runPostgres, [this.folder, String(this.port), "--fsync=off"], { stdio: "inherit" });
    const isReady = () => spawnSync("pg_isready", ["--dbname", this.url]).status === 0;
    await expect.poll(isReady, { message: "PostgreSQL is ready", timeout: 60_000 }).toBe(true);
  }

  /** Without a checkpoint or a goodbye, so that the next start has to recover. */
  async crash() {
    if (this.process?.kill("SIGQUIT")) await once(this.process, "exit");
  }

  async dispose() {
    await this.crash();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { apart, familyCpuSeconds } from "../machine";
import { startParlour } from "../parlour";
import { inCheckout, Program, scratchFolder } from "../program";
import type { Contender } from "./contender";
import { parlour } from "./parlour";

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

async function waitUntilReady(database: Program, url: string) {
  const limit = Date.now() + 30_000;
  while (spawnSync("pg_isready", ["--dbname", url]).status !== 0) {
    if (Date.now() > limit) throw new Error(`PostgreSQL did not start. ${database.log}`);
    await sleep(100);
  }
}

/** Lends `use` a Parlour whose PostgreSQL has its default settings and shares the server's core. */
export async function withPostgres<T>(use: (contender: Contender) => Promise<T>): Promise<T> {
  const port = await freePort();
  const url = `postgresql://parlour:hush-hush@127.0.0.1:${port}/postgres`;
  // Root runs it as another user, who may not be let into the checkout.
  const folder = scratchFolder(process.getuid?.() === 0 ? "/var/tmp" : undefined);
  const database = new Program(apart.server, [
    inCheckout("tests/storage/run-postgres"),
    folder,
    String(port),
  ]);
  await waitUntilReady(database, url);

  const result = await use({
    ...parlour,
    name: "Parlour on PostgreSQL",
    start: (cores) => startParlour(cores, ["--database", url]),
    databaseCpuSeconds: () => familyCpuSeconds(database.pid),
  });
  await database.stop("SIGINT");
  return result;
}

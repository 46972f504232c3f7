import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base } from "@playwright/test";
import { program, Server, seeded } from "../../browser/support/server";

export { expect } from "@playwright/test";
export { Caller, program, Server } from "../../browser/support/server";
export * from "./ask";
export { Line } from "./line";

/** `scripts/test ports` runs these tests against parlour.exe too. */
export const isWindows = program.endsWith("wine-parlour");
/** Wine passes SIGINT on as Ctrl+C, which the program takes as it does a closed window. */
export const stopSignal = isWindows ? "SIGINT" : "SIGTERM";

export const KiB = 1024;
export const MiB = 1024 * KiB;

interface Fixtures {
  /** A server that has not started. */
  newServer(...flags: string[]): Server;
  serve(...flags: string[]): Promise<Server>;
  server: Server;
  folder: string;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  newServer: async ({}, use) => {
    const servers: Server[] = [];
    await use((...flags) => servers[servers.push(new Server(flags)) - 1]);
    for (const server of servers) await server.dispose();
    for (const { log } of servers) base.expect(log).not.toContain("unexpected error");
  },

  serve: ({ newServer }, use) =>
    use(async (...flags) => {
      const server = newServer(...flags);
      await server.start();
      return server;
    }),

  server: async ({ serve }, use) => use(await serve("--metrics")),

  // biome-ignore lint/correctness/noEmptyPattern: as above
  folder: ({}, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    return use(outputDir);
  },
});

/** Serves in a way that `Server` does not offer. The caller ends the process. */
export async function launch([command, ...args]: string[], env = {}) {
  const process = spawn(command, args, {
    env: { PARLOUR_HOST: "127.0.0.1", PARLOUR_PORT: "0", ...seeded, ...env },
    timeout: 100_000,
  });
  const [firstLine] = await once(createInterface(process.stdout), "line");
  base.expect(firstLine).toMatch(/^listening on http:\/\/127\.0\.0\.1:\d+$/);
  return { process, port: Number(firstLine.split(":").pop()) };
}

/** Runs a command of the program's to its end. */
export async function run(args: string[], env = {}) {
  const child = spawn(program, args, { env: { PARLOUR_HOST: "127.0.0.1", ...env }, timeout: 60_000 });
  const read = async (stream) => Buffer.concat(await stream.toArray()).toString();
  const [out, err, [status]] = await Promise.all([
    read(child.stdout),
    read(child.stderr),
    once(child, "exit"),
  ]);
  return { status, out, err };
}

/** That it failed with this status, and with one line that names the cause. */
export function expectFailure(result: Awaited<ReturnType<typeof run>>, status: number, cause: string) {
  base.expect(result).toEqual({ status, out: "", err: base.expect.stringMatching(/^parlour: [^\n]+\n$/) });
  base.expect(result.err).toContain(cause);
}

export const filesIn = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "latin1")]));

export const filesHold = (server: Server, text: string) =>
  Object.values(filesIn(server.data)).some((bytes) => bytes.toLowerCase().includes(text.toLowerCase()));

export const databaseOf = (server: Server) => join(server.data, "parlour.db");

export const sql = (server: Server, statement: string) =>
  execFileSync("sqlite3", [databaseOf(server), statement]).toString();

/** It starts as a PNG does, which is all that the server asks. */
export function picture(size = 100, filling = "x") {
  const start = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1");
  return Buffer.concat([start, Buffer.alloc(size - start.length, filling)]);
}

export const padded = (value: object, size: number) => JSON.stringify(value).padEnd(size);

/** Distinct texts of that length. */
export const facts = (count: number, length = 20) =>
  Array.from({ length: count }, (_, index) => `Fact ${index} `.padEnd(length, "x"));

export const bingoWith = (list: string[]) => ({ game: "bingo", options: { facts: list } });

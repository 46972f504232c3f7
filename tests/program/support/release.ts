import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Server } from "../../browser/support/server";
import { ask, many } from "./ask";
import { Line } from "./line";

/** Holds a folder for each release: a parlour.db that it wrote, and exchanges.json. */
export const releases = fileURLToPath(new URL("../releases", import.meta.url));

export interface Exchange {
  method: string;
  path: string;
  token?: string;
  json?: object;
}

/** Serves a copy of a release's database, with those players connected: The Mind waits for them. */
export async function reopen(server: Server, release: string, present: { code: string; token: string }[]) {
  copyFileSync(join(releases, release, "parlour.db"), join(server.data, "parlour.db"));
  await server.start();
  await many(present.length, (index) => Line.enter(server, present[index]), 1);
}

export async function exchange(server: Server, { method, path, token, json }: Exchange) {
  const answer = await ask(server, method, path, { token, json });
  return { status: answer.status, body: answer.json ?? answer.bytes.toString("base64") };
}

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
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

/** Serves a copy of a release's database. */
export async function reopen(server: Server, release: string) {
  copyFileSync(join(releases, release, "parlour.db"), join(server.data, "parlour.db"));
  await server.start();
}

/** The Mind waits for these players. */
export const connect = (server: Server, present: { code: string; token: string }[]) =>
  many(present.length, (index) => Line.enter(server, present[index]), 1);

export async function exchange(server: Server, { method, path, token, json }: Exchange) {
  const answer = await ask(server, method, path, { token, json });
  return { status: answer.status, body: answer.json ?? answer.bytes.toString("base64") };
}

/** Makes a release's requests of a server that has just started on that release's rooms. */
export async function expectSameAnswers(server: Server, release: string) {
  const { present, exchanges } = JSON.parse(readFileSync(join(releases, release, "exchanges.json"), "utf8"));
  await connect(server, present);
  for (const { answer, ...request } of exchanges) {
    const what = JSON.stringify(request);
    // A view may lag: rosters and leaders are held back for a moment, and so is a card in The Mind.
    if (request.method === "GET")
      await expect.poll(() => exchange(server, request), what).toMatchObject(answer);
    else expect(await exchange(server, request), what).toMatchObject(answer);
  }
}

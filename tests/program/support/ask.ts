import { once } from "node:events";
import { Agent, request } from "node:http";
import { connect } from "node:net";
import type { Server } from "../../browser/support/server";
import { expectDocumented } from "./openapi";

export interface Asking {
  token?: string;
  password?: string;
  json?: unknown;
  body?: string | Buffer;
  headers?: Record<string, string | number>;
  signal?: AbortSignal;
}

// It gives up an idle connection well before the server does.
const agent = new Agent({ keepAlive: true, timeout: 3000 });

/** One request, with any headers. A target that starts without a slash is below /api/v1. */
export async function ask(server: Server, method: string, target: string, asking: Asking = {}) {
  const { token, password, json, signal } = asking;
  const path = target.startsWith("/") ? target : `/api/v1/${target}`;
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(password && { "Parlour-Password": Buffer.from(password).toString("latin1") }),
    ...asking.headers,
  };
  const outgoing = request({ host: "127.0.0.1", port: server.port, method, path, headers, agent, signal });
  const body = json === undefined ? asking.body : JSON.stringify(json);
  outgoing.end(body === undefined ? undefined : Buffer.from(body));
  const [response] = await once(outgoing, "response");
  outgoing.on("error", () => {});

  const bytes = Buffer.concat(await response.toArray());
  const text = bytes.toString();
  const parsed = text && response.headers["content-type"] === "application/json" ? JSON.parse(text) : null;
  const status: number = response.statusCode;
  /** Such as "200", or "403 host_only". */
  const outcome = [status, parsed?.error?.code].join(" ").trim();
  const answer = { status, outcome, headers: response.headers, bytes, text, json: parsed };
  expectDocumented(method, path, json, answer);
  return answer;
}

export const outcomeOf = async (...request: Parameters<typeof ask>) => (await ask(...request)).outcome;

/** A bare connection, for what a well-behaved client would not send. */
export async function dial(server: Server, firstBytes = "") {
  const socket = connect(server.port, "127.0.0.1");
  const wire = { socket, heard: "", closed: new Promise((closed) => socket.on("close", closed)) };
  socket.on("data", (bytes) => {
    wire.heard += bytes.toString("latin1");
  });
  socket.on("error", () => {});
  await once(socket, "connect");
  socket.write(firstBytes);
  return wire;
}

export const head = (firstLine: string, ...headers: string[]) =>
  [`${firstLine} HTTP/1.1`, "Host: parlour.test", ...headers, "", ""].join("\r\n");

export async function metric(server: Server, name: string) {
  const { text } = await ask(server, "GET", "/metrics");
  return Number(text.match(new RegExp(`^${name} (\\S+)$`, "m"))?.[1]);
}

/** Runs that many tasks, a few at a time, and gives their results in order. */
export async function many<T>(count: number, task: (index: number) => Promise<T>, atOnce = 25) {
  const results: T[] = [];
  let next = 0;
  const work = async () => {
    for (let index = next++; index < count; index = next++) results[index] = await task(index);
  };
  await Promise.all(Array.from({ length: atOnce }, work));
  return results;
}

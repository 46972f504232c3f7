import { backend } from "./backend";
import type { Problem } from "./messages";
import { load, save } from "./storage";

/** What every failed request throws. The code `offline` means that no answer came from Parlour. */
export class Failure extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

const offline: Problem = { code: "offline", message: "The server cannot be reached." };

export function problemOf(error: unknown): Problem {
  if (error instanceof Failure) return error.problem;
  throw error;
}

/** Whether sending the very same request again may work. */
export const mayPass = (problem: Problem) => ["offline", "unavailable", "too_fast"].includes(problem.code);

export interface RequestOptions {
  token?: string;
  password?: string;
  json?: unknown;
  body?: Blob | string;
  signal?: AbortSignal;
  timeoutMs?: number;
}

// The server marks a device that has given the right password, so that others' wrong ones never lock it out.
const deviceHeader = "Parlour-Device";

function headersFor({ token, password, json }: RequestOptions): Headers {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (json !== undefined) headers.set("Content-Type", "application/json");
  // A header takes bytes, so a password with accents goes as its UTF-8.
  if (password) headers.set("Parlour-Password", String.fromCharCode(...new TextEncoder().encode(password)));
  const deviceMark = password && load("device", "");
  if (deviceMark) headers.set(deviceHeader, deviceMark);
  return headers;
}

async function exchange<T>(
  method: string,
  path: string,
  options: RequestOptions,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  const { json, body, signal, timeoutMs = body ? 120_000 : 15_000 } = options;
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener("abort", abort);
  try {
    const response = await backend.fetch(path, {
      method,
      headers: headersFor(options),
      body: json === undefined ? body : JSON.stringify(json),
      signal: controller.signal,
      cache: "no-store",
    });
    if (response.headers.has(deviceHeader)) save("device", response.headers.get(deviceHeader));
    if (response.ok) return await read(response);
    if (response.status === 413) throw new Failure(await tooLarge(response));
    throw new Failure((await response.json()).error ?? offline);
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(offline);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/** A proxy may refuse a large body itself, with a page of its own. */
async function tooLarge(response: Response): Promise<Problem> {
  const answer = await response.json().catch(() => ({}));
  return answer.error ?? { code: "too_large", message: "That is too large." };
}

/** Asks `api/v1/PATH` and gives its JSON answer, or throws a `Failure`. */
export function request<T>(method: string, path: string, options: RequestOptions = {}): Promise<T> {
  return exchange(method, path, options, async (response) => JSON.parse((await response.text()) || "null"));
}

export function requestFile(path: string, options: RequestOptions): Promise<Blob> {
  return exchange("GET", path, { timeoutMs: 120_000, ...options }, (response) => response.blob());
}

export function requestText(method: string, path: string, options: RequestOptions): Promise<string> {
  return exchange(method, path, options, (response) => response.text());
}

/** Rides out a hiccup. Only for requests that do no harm when they arrive twice. */
export async function retried<T>(attempt: () => Promise<T>): Promise<T> {
  for (const pauseMs of [300, 700, 1500]) {
    try {
      return await attempt();
    } catch (error) {
      if (!mayPass(problemOf(error))) throw error;
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
  }
  return attempt();
}

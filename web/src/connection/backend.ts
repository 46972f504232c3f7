/** As much of a WebSocket as the pages use. */
export interface Socket {
  readonly readyState: number;
  onopen: ((event: Event) => void) | null;
  onmessage: ((event: MessageEvent<string>) => void) | null;
  onclose: ((event: CloseEvent) => void) | null;
  send(message: string): void;
  close(): void;
}

/** Where the rooms are: on a server, or in this very page. Paths are what follows `api/v1/`. */
export interface Backend {
  /** Whether other people can reach the same rooms. */
  isShared: boolean;
  fetch(path: string, init: RequestInit & { method: string; headers: Headers }): Promise<Response>;
  openSocket(code: string): Socket;
  /** Only where every room is this browser's own. */
  eraseEverything?(): Promise<void>;
}

export const roomPath = (code: string, rest = "") => `rooms/${encodeURIComponent(code)}${rest}`;

export const apiUrl = (path: string) => new URL(`api/v1/${path}`, document.baseURI).href;

/** The server that sent the page. The solo site puts its own in place before anything else runs. */
export const backend: Backend = {
  isShared: true,
  fetch: (path, init) => fetch(apiUrl(path), init),
  openSocket: (code) => new WebSocket(apiUrl(roomPath(code, "/socket")).replace(/^http/, "ws")),
};

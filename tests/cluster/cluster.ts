import { readFileSync } from "node:fs";
import { test as base } from "../browser/support";
import { freePorts, Nginx } from "../browser/support/nginx";
import { hostName, Server } from "../browser/support/server";
import { Postgres } from "./postgres";

const shipped = readFileSync(new URL("../../packaging/nginx-cluster.conf", import.meta.url), "utf8");

/** Three processes behind packaging/nginx-cluster.conf, with only its name and addresses changed. */
export class Cluster {
  readonly processes: Server[];
  /** Never started: requests to it reach nginx. */
  readonly front = new Server();
  private readonly nginx = new Nginx();

  constructor(database: string, port: number) {
    const flags = ["--database", database, "--trust-proxy", "127.0.0.1"];
    this.processes = [0, 1, 2].map(() => new Server(flags));
    this.front.port = port;
  }

  async start() {
    await Promise.all(this.processes.map((process) => process.start()));
    const site = shipped
      .replace("listen 80", `listen 127.0.0.1:${this.front.port}`)
      .replace("games.example", hostName)
      .replace(/10\.0\.0\.(\d):8080/g, (_, number) => `127.0.0.1:${this.processes[number - 1].port}`);
    await this.nginx.start(`add_header Served-By $upstream_addr always; ${site}`);
  }

  /** The process that nginx sends this room to. */
  async homeOf(code: string) {
    const { headers } = await fetch(`http://127.0.0.1:${this.front.port}/api/v1/rooms/${code}`);
    return this.processes.find(({ port }) => headers.get("Served-By").endsWith(`:${port}`));
  }

  /** Codes are random, so this makes rooms until one falls to that process. */
  async createRoomOn(home: Server, room: { game: string; [field: string]: unknown }) {
    for (let tries = 0; tries < 100; tries++) {
      const host = await this.front.createRoom(room);
      if ((await this.homeOf(host.code)) === home) return host;
    }
    throw new Error("nginx sends no room to that process");
  }

  async dispose() {
    await Promise.all([this.nginx, this.front, ...this.processes].map((part) => part.dispose()));
  }
}

export async function running(service, use) {
  try {
    await service.start();
    await use(service);
  } finally {
    await service.dispose();
  }
}

export const test = base.extend<{ postgres: Postgres; cluster: Cluster }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  postgres: async ({}, use) => running(new Postgres((await freePorts(1))[0]), use),
  cluster: async ({ postgres }, use) => running(new Cluster(postgres.url, (await freePorts(1))[0]), use),
  server: ({ cluster }, use) => use(cluster.front),
});

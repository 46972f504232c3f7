import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";

export async function freePorts(count: number) {
  const listeners = Array.from({ length: count }, () => createServer());
  await Promise.all(listeners.map((listener) => once(listener.listen(0, "127.0.0.1"), "listening")));
  const ports = listeners.map((listener) => listener.address().port);
  await Promise.all(listeners.map((listener) => once(listener.close(), "close")));
  return ports;
}

/** Stands in for /etc/nginx/nginx.conf, with every file in one folder. */
const around = (site: string) => `daemon off; pid nginx.pid; worker_processes 2; events {}
  http {
    access_log off;
    ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`).join(" ")}
    ${site}
  }`;

/** A real nginx, in a temporary folder. */
export class Nginx {
  readonly folder = mkdtempSync(join(tmpdir(), "parlour-nginx-"));
  private process?: ChildProcess;

  /** `site` is what would go into /etc/nginx/conf.d. */
  async start(site: string) {
    // Started by root, nginx's workers run as nobody.
    chmodSync(this.folder, 0o755);
    writeFileSync(join(this.folder, "nginx.conf"), around(site));
    this.process = spawn("nginx", ["-p", this.folder, "-c", "nginx.conf", "-e", "stderr"], {
      env: { PATH: `${process.env.PATH}:/usr/sbin` },
    });
    let log = "";
    this.process.stderr.on("data", (text) => {
      log += text;
    });
    await expect
      .poll(() => existsSync(join(this.folder, "nginx.pid")) || log, "nginx is listening")
      .toBe(true);
  }

  async dispose() {
    if (this.process?.kill()) await once(this.process, "exit");
    rmSync(this.folder, { recursive: true, force: true });
  }
}

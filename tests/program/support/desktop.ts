import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { isWindows, program } from ".";

/** A user's desktop, whose browser only notes the addresses that it is given. */
export class Desktop {
  readonly data: string;
  private readonly running = [];

  constructor(private readonly home: string) {
    this.data = join(home, "parlour");
    mkdirSync(join(home, "bin"), { recursive: true });
    // Wine's own browser hands its address to xdg-open too.
    writeFileSync(join(home, "bin/xdg-open"), '#!/bin/sh\necho "$1" >>"$OPENED"\n', { mode: 0o755 });
  }

  get opened(): string[] {
    const file = join(this.home, "opened");
    return existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
  }

  /** Starts the program as a double click does, and waits for the browser to be given a link. */
  async open(more: Record<string, string> = {}, command = program) {
    const before = this.opened.length;
    const env = {
      PATH: `${this.home}/bin:/usr/bin:/bin`,
      OPENED: join(this.home, "opened"),
      PARLOUR_HOST: "127.0.0.1",
      XDG_DATA_HOME: this.home,
      // Wine keeps LOCALAPPDATA to itself.
      ...(isWindows && { PARLOUR_DATA: this.data }),
      ...more,
    };
    const child = spawn(command, isWindows || command !== program ? [] : ["open"], { env, cwd: this.home });
    this.running.push(child);
    const window = { process: child, text: "", exit: once(child, "exit"), link: "" };
    child.stdout.setEncoding("utf8").on("data", (text) => {
      window.text += text;
    });
    await expect.poll(() => this.opened).toHaveLength(before + 1);
    window.link = this.opened[before];
    return window;
  }

  end() {
    for (const child of this.running) child.kill("SIGKILL");
  }
}

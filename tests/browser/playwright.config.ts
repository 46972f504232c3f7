import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";
import { hostName } from "./support/server";

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The headless shell builds no browser window round each page, which saves much of a test's time.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("The browser tests need Chromium on the PATH (Debian: apt install chromium).");
  return found;
}

export default defineConfig({
  outputDir: "../../build/browser-tests",
  reporter: "list",
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findChromium(),
      args: [
        `--host-resolver-rules=MAP ${hostName} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost`,
        "--disable-gpu",
        "--no-proxy-server",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
      ],
    },
  },
});

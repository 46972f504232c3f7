import { copyFileSync, mkdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { timeTaps } from "../browser/support/taps";
import { launch } from "../program/support";
import { built, goToGame, playAlone } from "./support";

test("the portable program serves all five games in an empty chroot", async ({ browser }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  copyFileSync(built("parlour-portable"), `${outputDir}/parlour`);
  const asRoot = process.getuid() === 0 ? [] : ["unshare", "--map-root-user"];
  const server = await launch([
    ...asRoot,
    "/usr/sbin/chroot",
    outputDir,
    "/parlour",
    "serve",
    "--data",
    "/data",
  ]);
  try {
    const page = await browser.newPage({ reducedMotion: "reduce" });
    await page.addInitScript(timeTaps);
    await page.goto(`http://parlour.test:${server.port}/`);
    for (const [name, play] of Object.entries(playAlone)) {
      await goToGame(page, name);
      await play(page);
    }
    const options = { title: "4B", time_zone: "Europe/Paris" };
    const rooms = `http://127.0.0.1:${server.port}/api/v1/rooms`;
    const made = await fetch(rooms, { method: "POST", body: JSON.stringify({ game: "group", options }) });
    expect(made.status, "time zones are built in").toBe(201);
    await page.close();
  } finally {
    server.process.kill("SIGKILL");
  }
});

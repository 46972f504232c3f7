import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { cardsOf, link, whoIsPlaying } from "../browser/groups/playing";
import { expectPattern, key } from "../browser/rose/playing";
import { button, Caller, Server } from "../browser/support";
import { timeTaps } from "../browser/support/taps";
import { Desktop } from "../program/support/desktop";
import { expectSameAnswers, releases } from "../program/support/release";
import { built } from "./support";

const wine = fileURLToPath(new URL("wine-parlour", import.meta.url));
const exe = built("parlour.exe");

test("parlour.exe is small, has an icon and a version, and needs only what Windows has", () => {
  expect(statSync(exe).size).toBeLessThanOrEqual(20_000_000);
  const headers = execFileSync("x86_64-w64-mingw32-objdump", ["-p", exe], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  const own = ["advapi32", "iphlpapi", "kernel32", "msvcrt", "mswsock", "shell32", "ws2_32"];
  expect([...headers.matchAll(/DLL Name: (\w+)/g)].map(([, name]) => name.toLowerCase()).sort()).toEqual(own);
  const resources = execFileSync("x86_64-w64-mingw32-windres", ["-i", exe, "-O", "rc"], {
    encoding: "latin1",
  });
  expect(resources).toMatch(/Type: group icon[\s\S]*"ProductVersion", "\d+\.\d+\.\d+"/);
});

test("alone in a folder with a space and an accent, it serves a class through a kill, on the release's database", async ({
  browser,
}, { outputDir }) => {
  const home = join(outputDir, "Mme Lefèvre");
  const desktop = new Desktop(home);
  const env = { PARLOUR_EXE: join(home, "parlour.exe"), PARLOUR_PORT: "0" };
  copyFileSync(exe, env.PARLOUR_EXE);
  const data = built("wine/drive_c/users/Zoë d’Ávila/AppData/Local/parlour");
  rmSync(data, { recursive: true, force: true });
  mkdirSync(data);
  copyFileSync(join(releases, "1.0/parlour.db"), join(data, "parlour.db"));
  // Only its requests are used, until the end.
  const server = new Server();
  try {
    let window = await desktop.open(env, wine);
    server.port = Number(new URL(window.link).port);
    await expectSameAnswers(server, "1.0");

    const options = { baseURL: server.url, reducedMotion: "reduce" } as const;
    const teacher = await browser.newPage(options);
    await teacher.addInitScript(timeTaps);
    await teacher.goto(window.link.replace("127.0.0.1", "parlour.test"));
    await link(teacher, "Start a class").click();
    await teacher.getByLabel("Name of the class").fill("CE2");
    await teacher.getByLabel("The register").fill("Chloé\nFemi");
    await button(teacher, "Create the class").click();
    await teacher.waitForURL(/\/r\//);
    const visits = JSON.parse(await teacher.evaluate(() => localStorage.getItem("parlour/rooms")));
    const host = new Caller(server, visits[0].code, visits[0].token, null);
    const [card] = await cardsOf(server, host);
    await host.request("POST", "/activities", { game: "rose", options: { words: ["otter"] } });

    const pupil = await browser.newPage(options);
    await pupil.addInitScript(timeTaps);
    await pupil.goto(card.link);
    await expect(whoIsPlaying(pupil)).toHaveText("Chloé");
    await button(pupil, "Start guessing").click();
    await key(pupil, "T").click();
    await expectPattern(pupil, "_TT__");

    window.process.kill("SIGKILL");
    await window.exit;
    window = await desktop.open({ ...env, PARLOUR_PORT: String(server.port) }, wine);
    await pupil.keyboard.type("oer");
    await expectPattern(pupil, "OTTER");
    const report = await host.request("GET", "/report");
    expect(JSON.stringify(report)).toContain("Chloé");
    for (const page of [teacher, pupil]) await page.close();

    window.process.kill("SIGINT");
    await window.exit;
    expect(readdirSync(data).sort()).toEqual(["address", "parlour.db"]);
    copyFileSync(join(data, "parlour.db"), join(server.data, "parlour.db"));
    await server.start();
    expect(await host.request("GET", "/report"), "the same file on Linux").toEqual(report);
  } finally {
    desktop.end();
    await server.dispose();
  }
});

test("it says that it has no PostgreSQL", () => {
  const serve = () => execFileSync(wine, ["serve", "--database", "postgresql:///parlour"], { stdio: "pipe" });
  expect(serve).toThrow("this build has no PostgreSQL");
});

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const cwd = fileURLToPath(new URL("../..", import.meta.url));
const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

test("the .deb holds the program, its service and the notices, and needs no tools", () => {
  const deb = run("scripts/package").trim();
  const root = test.info().outputPath();
  run("dpkg-deb", "--extract", deb, root);

  expect(run(`${root}/usr/bin/parlour`, "--version")).toBe(
    `parlour ${run("dpkg-deb", "--field", deb, "Version")}`,
  );
  const depends = run("dpkg-deb", "--field", deb, "Depends");
  expect(depends).toContain("libsqlite3");
  expect(depends).not.toMatch(/node|boost|-dev/);

  const notices = [
    "boost",
    "cli11",
    "preact",
    "preact-signals-core",
    "fontsource-young-serif",
    "scowl",
    "unicode",
  ];
  const files = [
    "etc/default/parlour",
    "lib/systemd/system/parlour.service",
    "usr/share/man/man1/parlour.1.gz",
    "usr/share/doc/parlour/examples/nginx.conf",
    ...notices.map((name) => `usr/share/doc/parlour/licences/${name}.txt`),
  ];
  expect(files.filter((file) => !existsSync(`${root}/${file}`))).toEqual([]);
});

test("the manual page has the program's commands and flags, and no others", () => {
  const help = (...command: string[]) => run("build/release/parlour", ...command, "--help");
  const flagsIn = (text: string) => [...new Set(text.match(/--[a-z][a-z-]+/g))].sort();
  const manual = readFileSync(`${cwd}/packaging/parlour.1`, "utf8").replaceAll("\\-", "-");

  const commands = help().match(/(?<=^ {2})[a-z][a-z-]+/gm);
  expect(manual.match(/(?<=\\fBparlour )[a-z-]+/g)).toEqual(commands);
  expect(flagsIn(manual)).toEqual(flagsIn(help() + commands.map((command) => help(command)).join()));
});

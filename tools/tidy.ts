// Runs clang-tidy over the sanitize preset's unity units, which parse a folder's headers only once.
// A unit is skipped if it has passed before with the same text, flags and checks.
import { exec } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

interface Unit {
  directory: string;
  command: string;
  file: string;
}

const build = "build/sanitize";
const passed = "build/tidy";
const shell = (command: string, cwd = ".") => promisify(exec)(command, { cwd, maxBuffer: 1 << 28 });
const nameOf = (unit: Unit) => /CMakeFiles\/([^/]+)\.dir/.exec(unit.command)?.[1] ?? unit.file;
const checks = readFileSync(".clang-tidy", "utf8") + (await shell("clang-tidy-22 --version")).stdout;

async function fingerprint({ command, directory }: Unit): Promise<string> {
  const withIncludes = command.replace(/ -o \S+ -c /, " -E -frewrite-includes ");
  const { stdout } = await shell(withIncludes, directory);
  return createHash("sha256").update(checks).update(command).update(stdout).digest("hex");
}

async function check(unit: Unit) {
  const began = Date.now();
  try {
    const mark = join(passed, await fingerprint(unit));
    if (existsSync(mark)) return;
    await shell(`clang-tidy-22 --quiet -p ${build} ${JSON.stringify(unit.file)}`);
    writeFileSync(mark, unit.file);
    console.log(`${nameOf(unit)}: clean (${Math.round((Date.now() - began) / 1000)} s)`);
  } catch (error) {
    const { stdout, stderr } = error as { stdout?: string; stderr?: string };
    console.log(`${nameOf(unit)}: FAILED\n${stdout?.slice(-50_000) ?? error}${stderr ?? ""}`);
    process.exitCode = 1;
  }
}

const filter = process.argv[2] ?? "";
const everyUnit: Unit[] = JSON.parse(readFileSync(join(build, "compile_commands.json"), "utf8"));
const units = everyUnit.filter(
  (unit) => !unit.file.includes(`${build}/embedded/`) && nameOf(unit).includes(filter),
);
if (units.length === 0) throw new Error(`No target's name holds "${filter}".`);

mkdirSync(passed, { recursive: true });
const waiting = units.values();
const workers = Array.from({ length: Number(process.env.CMAKE_BUILD_PARALLEL_LEVEL) || 1 }, async () => {
  for (const unit of waiting) await check(unit);
});
await Promise.all(workers);
console.log(`clang-tidy: ${units.length} units, ${process.exitCode ? "not all" : "all"} clean`);

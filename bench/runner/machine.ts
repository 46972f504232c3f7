import { execFileSync } from "node:child_process";
import {
  closeSync,
  fdatasyncSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { cpus, totalmem } from "node:os";
import { join } from "node:path";
import { median, sum } from "./numbers";

function statusField(pid: number | "self", name: string): string {
  const value = readFileSync(`/proc/${pid}/status`, "utf8").match(new RegExp(`^${name}:\\s*(.*)$`, "m"))?.[1];
  if (value === undefined) throw new Error(`/proc/${pid}/status has no ${name}.`);
  return value;
}

const allowed = statusField("self", "Cpus_allowed_list");
const [first = allowed, ...others] = allowed.split(/[,-]/);

/** Where the server and the load run, as `taskset` lists cores. */
export const apart = { server: first, load: others.at(-1) ?? first };
export const anywhere = { server: allowed, load: allowed };
export type Cores = typeof apart;

const ticksPerSecond = 100;

/** The processor time of all a process's threads, in user and kernel mode. */
export function cpuSeconds(pid: number): number {
  const threads = readdirSync(`/proc/${pid}/task`);
  const nanoseconds = (thread: string) =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"), 10);
  return sum(threads.map(nanoseconds)) / 1e9;
}

/** The processor time of a process and its children, living or ended. */
export function familyCpuSeconds(pid: number): number {
  const ticks = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap((name) => {
      const fields = statFields(name);
      // Field 4 is the parent. Fields 14 to 17 are its own times, and its ended children's.
      return Number(name) === pid || fields[4] === pid ? fields.slice(14, 18) : [];
    });
  return sum(ticks) / ticksPerSecond;
}

/** Numbered as in proc(5). A process that has just ended has none. */
function statFields(pid: string): number[] {
  try {
    return `0 ${readFileSync(`/proc/${pid}/stat`, "utf8").replace(/\(.*\)/s, "name")}`.split(" ").map(Number);
  } catch {
    return [];
  }
}

/** The time that all cores have spent working, or lost to the hypervisor. */
export function machineCpuSeconds(): number {
  const [user = 0, nice = 0, system = 0, _idle, _waiting, ...interruptsAndSteal] = readFileSync(
    "/proc/stat",
    "utf8",
  )
    .split(/\s+/, 9)
    .slice(1)
    .map(Number);
  return sum([user, nice, system, ...interruptsAndSteal]) / ticksPerSecond;
}

const statusMb = (pid: number, name: string) => (Number.parseInt(statusField(pid, name), 10) * 1024) / 1e6;

export const residentMb = (pid: number) => statusMb(pid, "VmRSS");

/** The most that a process's resident memory rises during a job. */
export async function extraMb(pid: number, job: () => Promise<unknown>): Promise<number> {
  // This has the kernel forget the peak so far.
  writeFileSync(`/proc/${pid}/clear_refs`, "5");
  const before = residentMb(pid);
  await job();
  return Math.max(statusMb(pid, "VmHWM") - before, 0);
}

export const fileSystem = (folder: string) =>
  execFileSync("df", ["--output=fstype", folder], { encoding: "utf8" }).trim().split("\n").at(-1);

export const isInMemory = (folder: string) => ["tmpfs", "ramfs"].includes(fileSystem(folder) ?? "");

/** The median time to overwrite 4 KiB of a file and sync it, which is the least that a commit can take. */
export function syncedWriteMs(folder: string): number {
  const writes = 200;
  const page = Buffer.alloc(4096, 1);
  const path = join(folder, "synced-writes");
  const file = openSync(path, "w");
  writeSync(file, Buffer.alloc(writes * page.length));
  fdatasyncSync(file);
  const times = Array.from({ length: writes }, (_, index) => {
    const start = performance.now();
    writeSync(file, page, 0, page.length, index * page.length);
    fdatasyncSync(file);
    return performance.now() - start;
  });
  closeSync(file);
  rmSync(path);
  return median(times);
}

export const describeMachine = () =>
  `${cpus().length} cores of ${cpus()[0]?.model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}`;

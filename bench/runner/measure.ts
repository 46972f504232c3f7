import { setTimeout as sleep } from "node:timers/promises";
import { type Contender, seatsAtTable } from "./contenders/contender";
import { inParallel, inTurn } from "./jobs";
import { Load, type Tally } from "./load";
import { anywhere, apart, machineCpuSeconds, residentMb } from "./machine";
import { progress } from "./markdown";
import { medianBy } from "./numbers";
import type { Server } from "./server";

const tables = 250;
const steadyRate = 1000;
export const idlePlayers = 10_000;

/** How long each stage lasts, in seconds. */
export interface Schedule {
  warmUp: number;
  rounds: number;
  flatOut: number;
  steady: number;
  idle: number;
}

/** Processor time, in seconds. */
export interface Spent {
  server: number;
  database: number;
  load: number;
  others: number;
}

export interface Stint extends Tally {
  spent: Spent;
}

export interface Speed {
  flatOut: Stint;
  steady: Stint;
}

export const microsecondsPerMove = (stint: Stint, who: keyof Spent = "server") =>
  (1e6 * stint.spent[who]) / stint.moves;

async function stint(
  contender: Contender,
  server: Server,
  load: Load,
  seconds: number,
  rate?: number,
): Promise<Stint> {
  const read = (): Spent => {
    const ours = {
      server: server.cpuSeconds(),
      database: contender.databaseCpuSeconds?.() ?? 0,
      load: load.cpuSeconds(),
    };
    return { ...ours, others: machineCpuSeconds() - ours.server - ours.database - ours.load };
  };
  const before = read();
  const tally = await load.play(seconds, rate);
  const spent = read();
  for (const who of ["server", "database", "load", "others"] as const) spent[who] -= before[who];
  return { ...tally, spent };
}

/** The stint that cost the server the median time for a move. */
const typical = (stints: Stint[]) => medianBy(stints, (each) => microsecondsPerMove(each));

export async function measureSpeed(contender: Contender, schedule: Schedule): Promise<Speed> {
  progress(contender.name);
  const server = await contender.start(apart);
  const plans = await inParallel(tables, (index) => contender.openTable(server, index));
  const load = await Load.sit(server, plans, contender.dialect);
  await load.play(schedule.warmUp);

  const rounds = (seconds: number, rate?: number) =>
    inTurn(schedule.rounds, () => stint(contender, server, load, seconds, rate));
  const flatOut = await rounds(schedule.flatOut);
  const steady = await rounds(schedule.steady, steadyRate);
  await Promise.all([load.stop(), server.stop()]);
  return { flatOut: typical(flatOut), steady: medianBy(steady, ({ p50_ms }) => p50_ms) };
}

/** In a new process, whose heap no load has swollen. The lowest reading lets a collector do its work. */
export async function measureMemory(contender: Contender, schedule: Schedule): Promise<number> {
  const server = await contender.start(anywhere);
  const plans = await inParallel(idlePlayers / seatsAtTable, async (index) => {
    return { ...(await contender.openTable(server, index)), moves: [] };
  });
  const load = await Load.sit(server, plans, contender.dialect);
  const readings = await inTurn(schedule.idle * 4, () =>
    sleep(250).then(() => residentMb(server.program.pid)),
  );
  await load.checkAllConnected();
  await Promise.all([load.stop(), server.stop()]);
  return Math.min(...readings);
}

import { setTimeout as sleep } from "node:timers/promises";
import { type Contender, seatsAtTable } from "./contenders/contender";
import { inParallel, inTurn } from "./jobs";
import { Load, type Tally } from "./load";
import { anywhere, apart, machineCpuSeconds, residentMb } from "./machine";
import { progress } from "./markdown";
import { medianBy, range, sum } from "./numbers";
import type { Server } from "./server";

const tables = 250;
const steadyRate = 1000;
const turnSeconds = 0.5;
export const idlePlayers = 10_000;

export interface Schedule {
  /** How many turns each server has at full load, and how many rounds at the steady rate. */
  turns: number;
  rounds: number;
  /** How long each stage lasts, in seconds. */
  warmUp: number;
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

const spenders = ["server", "database", "load", "others"] as const;

/** A server that has warmed up, with all its tables connected. */
export interface Seated {
  contender: Contender;
  server: Server;
  load: Load;
  warmUp: Tally;
}

export async function seat(contender: Contender, schedule: Schedule): Promise<Seated> {
  progress(contender.name);
  const server = await contender.start(apart);
  const plans = await inParallel(tables, (index) => contender.openTable(server, index));
  const load = await Load.sit(server, plans, contender.dialect);
  return { contender, server, load, warmUp: await load.play(schedule.warmUp) };
}

async function stint({ contender, server, load }: Seated, seconds: number, rate?: number): Promise<Stint> {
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
  for (const who of spenders) spent[who] -= before[who];
  return { ...tally, spent };
}

const typical = (stints: Stint[]) => medianBy(stints, ({ p50_ms }) => p50_ms);

/** A sum counts the collections and checkpoints that a median would leave out. */
function total(stints: Stint[]): Stint {
  const all = structuredClone(typical(stints));
  for (const count of ["moves", "seconds", "messages", "bytes", "reply_bytes"] as const) {
    all[count] = sum(stints.map((each) => each[count]));
  }
  for (const who of spenders) all.spent[who] = sum(stints.map((each) => each.spent[who]));
  return all;
}

/** The servers take turns, so that a machine whose speed drifts slows them all alike. Then they stop. */
export async function measureSpeeds(servers: Seated[], schedule: Schedule) {
  progress("taking turns");
  const runs = servers.map((seated) => ({ seated, flatOut: [] as Stint[], steady: [] as Stint[] }));
  for (const _ of range(schedule.turns)) {
    for (const { seated, flatOut } of runs) flatOut.push(await stint(seated, turnSeconds));
  }
  for (const _ of range(schedule.rounds)) {
    for (const { seated, steady } of runs) steady.push(await stint(seated, schedule.steady, steadyRate));
  }
  await Promise.all(servers.flatMap(({ load, server }) => [load.stop(), server.stop()]));
  return runs.map(({ seated, flatOut, steady }) => ({
    contender: seated.contender,
    speed: { flatOut: total(flatOut), steady: typical(steady) },
  }));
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

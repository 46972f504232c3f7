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
const longestScriptSeconds = 20;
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
  const plans = await inParallel(contender.rooms ?? tables, (index) => contender.openTable(server, index));
  const load = await Load.sit(server, plans.flat(), contender.dialect);
  await load.prepare();
  return { contender, server, load, warmUp: await load.play(schedule.warmUp) };
}

export async function stint(
  { contender, server, load }: Seated,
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
  await load.prepare();
  const before = read();
  const tally = await load.play(seconds, rate);
  const spent = read();
  for (const who of spenders) spent[who] -= before[who];
  return { ...tally, spent };
}

/** A sum counts the collections and checkpoints that a median would leave out. Latency is the typical turn's. */
function total(stints: Stint[]): Stint {
  const all = structuredClone(medianBy(stints, ({ p50_ms }) => p50_ms));
  for (const count of ["moves", "seconds", "messages", "bytes", "reply_bytes", "onlooker_bytes"] as const) {
    all[count] = sum(stints.map((each) => each[count]));
  }
  for (const who of spenders) all.spent[who] = sum(stints.map((each) => each.spent[who]));
  return all;
}

function rotated<T>(items: T[], steps: number): T[] {
  const first = steps % items.length;
  return [...items.slice(first), ...items.slice(0, first)];
}

/** The servers take turns, so that a machine whose speed drifts slows them all alike. */
async function byTurns(servers: Seated[], rounds: number, turn: (seated: Seated) => Promise<Stint>) {
  const runs = servers.map((seated) => ({ seated, stints: [] as Stint[] }));
  for (const round of range(rounds)) {
    // In a fixed order, a server's pings could fall within each of its turns, or within none.
    for (const { seated, stints } of rotated(runs, round)) stints.push(await turn(seated));
  }
  return (seated: Seated) => total(runs.find((run) => run.seated === seated)?.stints ?? []);
}

/** A script is played to its end, so that all the tables stay in step. */
const flatOutTurn = (seated: Seated) =>
  stint(seated, seated.load.isScripted ? longestScriptSeconds : turnSeconds);

export async function steadyTurns(servers: Seated[], schedule: Schedule) {
  // What full load has left to collect or to write is not charged to the steady rate.
  for (const seated of servers) await stint(seated, schedule.steady / 2, steadyRate);
  return byTurns(servers, schedule.rounds, (seated) => stint(seated, schedule.steady, steadyRate));
}

export const stopAll = (servers: Seated[]) =>
  Promise.all(servers.flatMap(({ load, server }) => [load.stop(), server.stop()]));

/** At full load, and then at the steady rate. Then the servers stop. */
export async function measureSpeeds(servers: Seated[], schedule: Schedule) {
  progress("taking turns");
  const flatOut = await byTurns(servers, schedule.turns, flatOutTurn);
  const steady = await steadyTurns(servers, schedule);
  await stopAll(servers);
  return servers.map((seated) => ({
    contender: seated.contender,
    speed: { flatOut: flatOut(seated), steady: steady(seated) },
  }));
}

/** In a new process, whose heap no load has swollen. The lowest reading lets a collector do its work. */
export async function measureMemory(contender: Contender, schedule: Schedule): Promise<number> {
  const server = await contender.start(anywhere);
  const plans = await inParallel(idlePlayers / seatsAtTable, (index) => contender.openTable(server, index));
  const idle = plans.flat().map(({ players }) => ({ players, moves: [] }));
  const load = await Load.sit(server, idle, contender.dialect);
  const readings = await inTurn(schedule.idle * 4, () =>
    sleep(250).then(() => residentMb(server.program.pid)),
  );
  await load.checkAllConnected();
  await Promise.all([load.stop(), server.stop()]);
  return Math.min(...readings);
}

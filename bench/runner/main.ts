import { compare, figuresOf, type Measured, measure } from "./compare";
import { conditionsTable, figuresTable, ratiosTable, warnings } from "./compare-report";
import { colyseusWithStateView } from "./contenders/colyseus";
import { parlourWithoutPatches } from "./contenders/parlour";
import { withPostgres } from "./contenders/postgres";
import { dealTable } from "./deal";
import { estimateTable } from "./estimate";
import { groupsTable } from "./groups";
import { growthTable } from "./growth";
import { largeTables } from "./large";
import { apart, describeMachine, fileSystem, isInMemory, syncedWriteMs } from "./machine";
import { figure } from "./markdown";
import type { Schedule } from "./measure";
import { movesTable } from "./moves";
import { pagesTable } from "./pages";
import { scratchFolder } from "./program";

const quick: Schedule = { turns: 3, rounds: 1, warmUp: 1.5, steady: 0.6, idle: 0.5 };
const full: Schedule = { turns: 20, rounds: 12, warmUp: 4, steady: 2, idle: 2 };

// scripts/bench has checked the arguments, and named each part to run.
const asked = (argument: string) => process.argv.includes(argument);
const schedule = asked("--quick") ? quick : full;

const print = (block: string) => console.log(`${block}\n`);
const warn = (line: string) => console.error(`Warning: ${line}`);

function checkMachine(folder: string) {
  if (apart.server === apart.load) warn("There is one core, so the server shares it with the load.");
  if (isInMemory(folder)) {
    warn(
      `${folder} is in memory, where a synced write is free. Set PARLOUR_BENCH_DATA to a folder on a disk.`,
    );
  }
}

async function printJson() {
  const comparison = await compare(schedule);
  warnings(Object.values(comparison)).forEach(warn);
  const figures = Object.entries(comparison).map(([id, measured]) => [id, figuresOf(measured)]);
  console.log(JSON.stringify(Object.fromEntries(figures)));
}

async function printMarkdown(folder: string) {
  const syncMs = syncedWriteMs(folder);
  print(`${describeMachine()}. A synced write to its ${fileSystem(folder)} takes ${figure(syncMs, "ms")}.`);

  const rows: Measured[] = [];
  const conclusions: string[] = [];
  if (asked("servers")) {
    const others = { stateView: colyseusWithStateView, wholeViews: parlourWithoutPatches };
    const { parlour, wholeViews, ...peers } = await compare(schedule, others);
    rows.push(parlour, ...Object.values(peers), wholeViews);
    conclusions.push(ratiosTable(parlour, Object.values(peers)));
  }
  if (asked("postgres")) {
    const postgres = await withPostgres((contender) => measure(contender, schedule));
    rows.push(postgres);
    conclusions.push(estimateTable(postgres));
  }
  if (rows.length > 0) [figuresTable(rows), conditionsTable(rows), ...conclusions].forEach(print);

  // A turn is a level of The Mind, so eight are a whole game.
  if (asked("moves")) print(await movesTable(asked("--quick") ? quick : { ...full, turns: 8, rounds: 8 }));
  if (asked("growth")) print(await growthTable());
  if (asked("large")) for await (const block of largeTables(asked("--quick") ? 1 : 3)) print(block);
  if (asked("groups")) print(await groupsTable());
  if (asked("deal")) print(dealTable());
  if (asked("pages")) print(await pagesTable(asked("--quick") ? 1 : 3));
}

// Leaving by `exit` is what stops the servers and clears their folders.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

try {
  const folder = scratchFolder();
  checkMachine(folder);
  await (asked("--json") ? printJson() : printMarkdown(folder));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

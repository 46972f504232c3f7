import { figuresOf, type Measured } from "./compare";
import { figure, percent, ratio, table } from "./markdown";
import { microsecondsPerMove, type Spent, type Stint } from "./measure";

const share = (stint: Stint, who: keyof Spent) => stint.spent[who] / stint.seconds;

/** What held the rate of moves down. The database shares the server's core. */
function limitOf(stint: Stint): string {
  const saturated = 0.9;
  if (share(stint, "load") >= saturated) return "**the load generator**";
  if (share(stint, "server") + share(stint, "database") >= saturated) return "the server's core";
  return share(stint, "others") >= 0.25 ? "**other processes**" : "waiting for the disk";
}

export const warnings = (rows: Measured[]) =>
  rows
    .filter(({ flatOut }) => limitOf(flatOut).startsWith("**"))
    .map(({ name, flatOut }) => `${name} was held back by ${limitOf(flatOut).replaceAll("*", "")}.`);

function cpuPerMove(stint: Stint): string {
  const ours = figure(microsecondsPerMove(stint), "µs");
  const database = figure(microsecondsPerMove(stint, "database"), "µs");
  return stint.spent.database > 0 ? `${ours}, and ${database} in the database` : ours;
}

export const figuresTable = (rows: Measured[]) =>
  table(
    ["server", "CPU per move", "moves a second", "median latency", "99th percentile", "10,000 idle players"],
    rows.map((row) => {
      const { moves_per_s, p50_ms, p99_ms, rss_mb } = figuresOf(row);
      return [
        row.name,
        cpuPerMove(row.flatOut),
        figure(moves_per_s),
        figure(p50_ms, "ms"),
        figure(p99_ms, "ms"),
        figure(rss_mb, "MB"),
      ];
    }),
  );

export const conditionsTable = (rows: Measured[]) =>
  table(
    [
      "server",
      "sent per move",
      "server's core",
      "generator's core",
      "all else",
      "limited by",
      "CPU per move at 1,000 a second",
    ],
    rows.map(({ name, flatOut, steady }) => [
      name,
      `${figure(flatOut.messages / flatOut.moves, "messages")}, ${figure(flatOut.bytes / flatOut.moves, "bytes")}`,
      percent(share(flatOut, "server") + share(flatOut, "database")),
      percent(share(flatOut, "load")),
      percent(share(flatOut, "others")),
      limitOf(flatOut),
      cpuPerMove(steady),
    ]),
  );

export function ratiosTable(parlour: Measured, peers: Measured[]): string {
  const figures = {
    "CPU per move at full load": ({ flatOut }: Measured) => microsecondsPerMove(flatOut),
    "CPU per move at 1,000 a second": ({ steady }: Measured) => microsecondsPerMove(steady),
    "median latency": ({ steady }: Measured) => steady.p50_ms,
    memory: ({ memoryMb }: Measured) => memoryMb,
  };
  return table(
    ["Parlour against", ...Object.keys(figures)],
    peers.map((peer) => [peer.name, ...Object.values(figures).map((of) => ratio(of(parlour), of(peer)))]),
  );
}

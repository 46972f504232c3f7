import { inParallel, inTurn } from "../jobs";
import { apart } from "../machine";
import { median } from "../numbers";
import { Member, onSqlite, startParlour } from "../parlour";
import type { Growth } from "./growth";

const starts = 15;
const roomsOpenedEachStart = 40;

async function timed<T>(job: () => Promise<T>) {
  const start = performance.now();
  const result = await job();
  return { result, ms: performance.now() - start };
}

/** A data folder with so many solo rooms of the Rose. */
async function fill(count: number) {
  const store = onSqlite();
  const server = await startParlour(apart, store);
  const hosts = await inParallel(count, () => Member.host(server, { game: "rose", solo: true }));
  await server.stop("SIGTERM");
  return { store, hosts, startsMs: [] as number[], opensMs: [] as number[] };
}

async function startAndOpen({ store, hosts, startsMs, opensMs }: Awaited<ReturnType<typeof fill>>) {
  const { result: server, ms } = await timed(() => startParlour(apart, store));
  startsMs.push(ms);
  await inTurn(roomsOpenedEachStart, async () => {
    // Taken out of the list, so that no room is opened twice.
    for (const host of hosts.splice(Math.floor(Math.random() * hosts.length), 1)) {
      opensMs.push((await timed(() => host.view(server))).ms);
    }
  });
  await server.stop("SIGTERM");
}

export async function storedRooms(): Promise<Growth[]> {
  const small = await fill(10_000);
  const large = await fill(100_000);
  // Turn about, so that a change in the machine's mood falls on both.
  await inTurn(2 * starts, (turn) => startAndOpen(turn % 2 ? large : small));

  const row = (what: string, times: "startsMs" | "opensMs") => ({
    what: `${what}, with 10,000 and 100,000 rooms stored`,
    unit: "ms",
    small: median(small[times]),
    large: median(large[times]),
  });
  return [row("start-up", "startsMs"), row("opening a room", "opensMs")];
}

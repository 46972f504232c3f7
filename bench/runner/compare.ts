import { boardgame } from "./contenders/boardgame";
import { colyseus } from "./contenders/colyseus";
import type { Contender } from "./contenders/contender";
import { floor } from "./contenders/floor";
import { parlour } from "./contenders/parlour";
import { progress } from "./markdown";
import {
  measureMemory,
  measureSpeeds,
  microsecondsPerMove,
  type Schedule,
  type Seated,
  type Speed,
  seat,
} from "./measure";
import { rounded } from "./numbers";

export interface Measured extends Speed {
  name: string;
  memoryMb: number;
}

export type Comparison = Record<"parlour" | "colyseus" | "boardgame.io" | "floor", Measured>;

async function measureSeated(servers: Seated[], schedule: Schedule): Promise<Measured[]> {
  const speeds = await measureSpeeds(servers, schedule);

  // Memory does not depend on who else is running, so all are weighed at once.
  progress("idle players");
  return Promise.all(
    speeds.map(async ({ contender, speed }) => {
      return { name: contender.name, ...speed, memoryMb: await measureMemory(contender, schedule) };
    }),
  );
}

/** The four servers, and any others under the names given. */
export async function compare<Other extends string = never>(
  schedule: Schedule,
  others?: Record<Other, Contender>,
): Promise<Comparison & Record<Other, Measured>> {
  const ours = await seat(parlour, schedule);
  const peers = { colyseus, "boardgame.io": boardgame, floor: floor(ours.warmUp), ...others };
  const servers = [ours];
  for (const peer of Object.values(peers)) servers.push(await seat(peer, schedule));

  const measured = await measureSeated(servers, schedule);
  const entries = ["parlour", ...Object.keys(peers)].map((id, index) => [id, measured[index]]);
  return Object.fromEntries(entries);
}

export async function measure(contender: Contender, schedule: Schedule): Promise<Measured> {
  const [measured] = await measureSeated([await seat(contender, schedule)], schedule);
  if (!measured) throw new Error("Nothing was measured.");
  return measured;
}

export const figuresOf = ({ flatOut, steady, memoryMb }: Measured) => ({
  cpu_us_per_move: rounded(microsecondsPerMove(flatOut)),
  moves_per_s: rounded(flatOut.moves / flatOut.seconds),
  p50_ms: rounded(steady.p50_ms),
  p99_ms: rounded(steady.p99_ms),
  rss_mb: rounded(memoryMb),
  bytes_per_move: rounded(flatOut.bytes / flatOut.moves),
});

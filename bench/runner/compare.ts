import { boardgame } from "./contenders/boardgame";
import { colyseus } from "./contenders/colyseus";
import type { Contender } from "./contenders/contender";
import { floor } from "./contenders/floor";
import { parlour } from "./contenders/parlour";
import { progress } from "./markdown";
import { measureMemory, measureSpeed, microsecondsPerMove, type Schedule, type Speed } from "./measure";
import { rounded } from "./numbers";

export interface Measured extends Speed {
  name: string;
  memoryMb: number;
}

export type Comparison = Record<"parlour" | "colyseus" | "boardgame.io" | "floor", Measured>;

export async function compare(schedule: Schedule): Promise<Comparison> {
  const timed = async (contender: Contender) => ({
    contender,
    speed: await measureSpeed(contender, schedule),
  });
  const ours = await timed(parlour);
  const speeds = {
    parlour: ours,
    colyseus: await timed(colyseus),
    "boardgame.io": await timed(boardgame),
    floor: await timed(floor(ours.speed.flatOut)),
  };

  // Memory does not depend on who else is running, so all four are weighed at once.
  progress("idle players");
  const entries = Object.entries(speeds).map(async ([id, { contender, speed }]) => [
    id,
    { name: contender.name, ...speed, memoryMb: await measureMemory(contender, schedule) },
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

export async function measure(contender: Contender, schedule: Schedule): Promise<Measured> {
  const speed = await measureSpeed(contender, schedule);
  return { name: contender.name, ...speed, memoryMb: await measureMemory(contender, schedule) };
}

export const figuresOf = ({ flatOut, steady, memoryMb }: Measured) => ({
  cpu_us_per_move: rounded(microsecondsPerMove(flatOut)),
  moves_per_s: rounded(flatOut.moves / flatOut.seconds),
  p50_ms: rounded(steady.p50_ms),
  p99_ms: rounded(steady.p99_ms),
  rss_mb: rounded(memoryMb),
});

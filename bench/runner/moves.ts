import { answering, playingCards } from "./contenders/other-moves";
import { parlour } from "./contenders/parlour";
import { figure, table } from "./markdown";
import { measureSpeeds, microsecondsPerMove, type Schedule, seat } from "./measure";

/** Hesitating, which the peers are compared on, beside moves that cost Parlour more. */
export async function movesTable(schedule: Schedule): Promise<string> {
  const servers = [
    await seat({ ...parlour, name: "hesitating in The Mind" }, schedule),
    await seat(playingCards, schedule),
    await seat(answering(30, 33), schedule),
  ];
  return table(
    ["move", "CPU at full load", "CPU at 1,000 a second", "median latency", "sent per move"],
    (await measureSpeeds(servers, schedule)).map(({ contender, speed: { flatOut, steady } }) => [
      contender.name,
      figure(microsecondsPerMove(flatOut), "µs"),
      figure(microsecondsPerMove(steady), "µs"),
      figure(steady.p50_ms, "ms"),
      figure(steady.bytes / steady.moves, "bytes"),
    ]),
  );
}

import type { Tally } from "../load";
import { range } from "../numbers";
import { Member } from "../parlour";
import { inCheckout } from "../program";
import { Server } from "../server";
import { type Contender, hesitations, seatsAtTable } from "./contender";
import { hesitate } from "./parlour";

/** The relay hears Parlour's commands, and sends as many bytes as Parlour was seen to. */
export function floor({ moves, bytes, reply_bytes }: Tally): Contender {
  const sizes = [(bytes - reply_bytes) / seatsAtTable, reply_bytes].map((size) =>
    String(Math.round(size / moves)),
  );
  return {
    name: "the floor",
    start: (cores) => Server.start(cores, [inCheckout("build/release/bench_floor"), ...sizes]),

    async openTable(_, index) {
      const members = range(seatsAtTable).map(() => new Member("", ""));
      return {
        players: members.map(() => ({ path: `/${index}`, steps: [] })),
        moves: hesitations(members, (member, by, on) => {
          const move = hesitate(member, by, on);
          return { ...move, seen: [move.send.slice(0, move.send.indexOf("{n}"))] };
        }),
      };
    },
  };
}

import { marks } from "../contenders/other-moves";
import { nameOf, seatGuests } from "../games";
import { Load } from "../load";
import { apart } from "../machine";
import { Member, patched, startParlour } from "../parlour";
import { facts, seats } from "./lists";

export async function bytesForOneMark(): Promise<number> {
  const server = await startParlour(apart);
  const host = await Member.host(server, { game: "bingo", options: { facts } });
  const guest = await Member.join(server, host.code, nameOf(seats));
  await seatGuests(server, host, seats - 1);
  const moves = (await marks(server, guest)).map((move, index) => {
    const count = 1 - index;
    const onProjector = [patched("/host/players/0/marked", count), `"${nameOf(seats)}","marked":${count}`];
    return { ...move, seen: [...move.seen, ...onProjector] };
  });
  const load = await Load.sit(server, [{ players: [guest.arrival(), host.arrival()], moves }]);

  // The first two carry the news that the guest is online. All are slow enough to be sent one by one.
  await load.play(1, 2);
  const tally = await load.play(1, 2);
  await Promise.all([load.stop(), server.stop()]);
  return tally.onlooker_bytes / tally.moves;
}

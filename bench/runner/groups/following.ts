import type { SeatView } from "../../../web/src/groups/messages";
import type { Admitted } from "../../../web/src/groups/routes/messages";
import { inParallel } from "../jobs";
import { Member } from "../parlour";
import type { Server } from "../server";
import { openClass } from "./class";

/** Seconds from the host's choice until every member has left one game and has a view of the next. */
export async function secondsToFollow(server: Server, size: number): Promise<number> {
  const group = await openClass(server, size);
  const members = group.tokens.map((token) => ({ token, inGroup: new Member(group.code, token) }));
  await inParallel(size, async (index) => members[index]?.inGroup.view(server));

  async function moveTo(game: string) {
    const arrivals = members.map(async ({ token, inGroup }) => {
      let view = await inGroup.view<unknown, SeatView>(server);
      while (view.seat.current?.game !== game)
        view = await inGroup.view<unknown, SeatView>(server, view.version);
      const { code } = view.seat.current;
      const seat = await server.call<Admitted>(`/api/v1/rooms/${code}/seats`, {}, token);
      await new Member(code, seat.token).view(server);
    });
    // Lets every member's poll reach the server first.
    await new Promise((waited) => setTimeout(waited, 3000));

    const began = performance.now();
    await server.call(`${group.path}/activities`, { game }, group.hostsToken);
    await Promise.all(arrivals);
    return (performance.now() - began) / 1000;
  }
  await moveTo("math");
  return moveTo("bingo");
}

import { seatFour } from "../games";
import { type Member, patched, startParlour } from "../parlour";
import { type Contender, hesitations, shownAs } from "./contender";

export const hesitate = (member: Member, by: number, on: boolean) =>
  member.move(by, { type: "hesitate", on }, [
    patched(`/shared/players/${by}/hesitating`, on),
    shownAs(by, on),
  ]);

// A phase's name is all that a view and a patch have in common.
const getReady = [{ await: ':"focusing"', send: '{"type":"ready"}' }, { await: ':"playing"' }];

const contender = (name: string, patches: boolean): Contender => ({
  name,
  start: startParlour,

  async openTable(server) {
    const [host, ...guests] = await seatFour(server);
    return {
      players: [
        host.arrival([{ send: '{"type":"start"}' }, ...getReady], patches),
        ...guests.map((guest) => guest.arrival(getReady, patches)),
      ],
      moves: hesitations([host, ...guests], hesitate),
    };
  },
});

export const parlour = contender("Parlour", true);
export const parlourWithoutPatches = contender("Parlour without patches", false);

import { type Member, seatFour, startParlour } from "../parlour";
import { type Contender, hesitations, shownAs } from "./contender";

export const hesitate = (member: Member, by: number, on: boolean) =>
  member.move(by, { type: "hesitate", on }, shownAs(by, on));

const getReady = [{ await: '"phase":"focusing"', send: '{"type":"ready"}' }, { await: '"phase":"playing"' }];

export const parlour: Contender = {
  name: "Parlour",
  start: startParlour,

  async openTable(server) {
    const [host, ...guests] = await seatFour(server);
    return {
      players: [
        host.arrival({ send: '{"type":"start"}' }, ...getReady),
        ...guests.map((guest) => guest.arrival(...getReady)),
      ],
      moves: hesitations([host, ...guests], hesitate),
    };
  },
};

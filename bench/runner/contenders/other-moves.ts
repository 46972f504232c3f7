// Parlour with other work than hesitating. The peers have none of it.
import type { SeatView } from "../../../web/src/games/bingo/messages";
import { nextAnswers, nextCards, seatFour, seatGuests, startRound } from "../games";
import { Member, patched, startParlour } from "../parlour";
import type { Server } from "../server";
import type { Contender } from "./contender";

/** A card shows as the latest laid. If the last level ended on the same number, only the pile changes. */
const laid = (card: number) => [
  patched("/shared/last/laid/0/card", card),
  `{"card":${card},`,
  patched("/shared/pile/0", card),
  patched("/shared/pile/-", card),
  patched("/shared/pile", [card]),
];

export const playingCards: Contender = {
  name: "a card in The Mind",
  start: startParlour,

  async openTable(server) {
    const table = await seatFour(server);
    const script = async () =>
      (await nextCards(server, table)).map(({ by, command }) =>
        by.move(table.indexOf(by), command, laid(command.card)),
      );
    return { players: table.map((player) => player.arrival()), moves: [], script };
  },
};

const projectorOf = (host: Member) => ({ players: [host.arrival()], moves: [] });

export const answering = (players: number, rooms = 1): Contender => ({
  name: "an answer in Math Facts",
  start: startParlour,
  rooms,

  async openTable(server) {
    const host = await Member.host(server, { game: "math" });
    const guests = await seatGuests(server, host, players);
    await host.send(server, startRound);
    const plans = guests.map((guest) => {
      const script = async () =>
        (await nextAnswers(server, guest)).map((answer) => {
          const score = answer.index + 1;
          return guest.move(0, answer, [patched("/seat/score", score), `"score":${score},"to_beat"`]);
        });
      return { players: [guest.arrival()], moves: [], script };
    });
    return [...plans, projectorOf(host)];
  },
});

/** Marks the first box of a card in Bingo, and unmarks it. */
export async function marks(server: Server, guest: Member) {
  const text = JSON.stringify((await guest.view<unknown, SeatView>(server)).seat.cells[0]?.text);
  return [true, false].map((on) =>
    guest.move(0, { type: "mark", cell: 0, on }, [
      patched("/seat/cells/0/marked", on),
      `"text":${text},"marked":${on}`,
    ]),
  );
}

export const marking = (players: number): Contender => ({
  name: "a mark in Bingo",
  start: startParlour,
  rooms: 1,

  async openTable(server) {
    const host = await Member.host(server, { game: "bingo" });
    const guests = await seatGuests(server, host, players);
    const plans = guests.map(async (guest) => ({
      players: [guest.arrival()],
      moves: await marks(server, guest),
    }));
    return [...(await Promise.all(plans)), projectorOf(host)];
  },
});

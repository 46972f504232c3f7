// The bytes that colyseus.js exchanges with `peers/colyseus.ts`.
import { inTurn } from "../jobs";
import { inCheckout } from "../program";
import { Server } from "../server";
import { type Contender, hesitations, seatsAtTable } from "./contender";

interface Reservation {
  room: { roomId: string; processId: string };
  sessionId: string;
}

const hex = (...parts: (number | string)[]) =>
  parts.map((part) => Buffer.from(typeof part === "number" ? [part] : part).toString("hex")).join("");

const protocol = { joinRoom: 10, roomData: 13, statePatch: 15 };
const messagePack = {
  mapOfOne: 0x81,
  false: 0xc2,
  true: 0xc3,
  text: (text: string) => [0xa0 + text.length, text],
};
// Schemas are numbered as they are attached: the state, its three lists, then the players.
const patch = { switchTo: 0xff, firstPlayer: 4, set: 0x80, hesitating: 4 };

function hesitate(_: unknown, by: number, on: boolean) {
  const body = [messagePack.mapOfOne, ...messagePack.text("on"), messagePack[`${on}`]];
  return {
    by,
    send: hex(protocol.roomData, ...messagePack.text("hesitate"), ...body),
    seen: [
      hex(
        protocol.statePatch,
        patch.switchTo,
        patch.firstPlayer + by,
        patch.set + patch.hesitating,
        Number(on),
      ),
    ],
  };
}

const contender = (name: string, ...flags: string[]): Contender => ({
  name,
  dialect: { binary: true },
  start: (cores) =>
    Server.start(cores, [process.execPath, inCheckout("bench/peers/dist/colyseus.js"), ...flags]),

  async openTable(server) {
    const host = await server.call<Reservation>("/matchmake/create/mind", { seat: 0 });
    const guests = await inTurn(seatsAtTable - 1, (index) =>
      server.call<Reservation>(`/matchmake/joinById/${host.room.roomId}`, { seat: index + 1 }),
    );
    const reservations = [host, ...guests];
    return {
      players: reservations.map(({ room, sessionId }) => ({
        path: `/${room.processId}/${room.roomId}?sessionId=${sessionId}`,
        steps: [{ await: hex("schema"), send: hex(protocol.joinRoom) }, { await: hex("playing") }],
      })),
      moves: hesitations(reservations, hesitate),
    };
  },
});

export const colyseus = contender("Colyseus");
export const colyseusWithStateView = contender("Colyseus with StateView", "--state-view");

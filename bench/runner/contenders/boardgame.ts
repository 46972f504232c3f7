// The Socket.IO packets that boardgame.io's client exchanges with `peers/boardgame.ts`.
import { inTurn } from "../jobs";
import { inCheckout } from "../program";
import { Server } from "../server";
import { type Contender, hesitations, seatsAtTable, shownAs } from "./contender";

interface Player {
  matchID: string;
  playerID: string;
  credentials: string;
}

const packet = { open: '0{"sid"', connect: "40/mind,", event: "42/mind," };

const event = (...parts: unknown[]) => packet.event + JSON.stringify(parts);

function makeMove(
  { matchID, playerID, credentials }: Player,
  stateID: 0 | "{n}",
  type: string,
  ...args: unknown[]
) {
  const action = { type: "MAKE_MOVE", payload: { type, args, playerID, credentials } };
  return event("update", action, stateID, matchID, playerID).replace('"{n}"', "{n}");
}

function arrival(player: Player) {
  const { matchID, playerID, credentials } = player;
  return {
    path: "/socket.io/?EIO=4&transport=websocket",
    steps: [
      { await: packet.open, send: packet.connect },
      { await: packet.connect, send: event("sync", matchID, playerID, credentials, seatsAtTable) },
      { await: '["sync"', send: playerID === "0" ? makeMove(player, 0, "start") : undefined },
      { await: '"playing"' },
    ],
  };
}

export const boardgame: Contender = {
  name: "boardgame.io",
  dialect: { binary: false, heartbeat: { ping: "2", pong: "3" } },
  start: (cores) => Server.start(cores, [process.execPath, inCheckout("bench/peers/dist/boardgame.js")]),

  async openTable(server) {
    const { matchID } = await server.call<{ matchID: string }>("/games/mind/create", {
      numPlayers: seatsAtTable,
    });
    const players = await inTurn(seatsAtTable, async (seat) => {
      const who = { playerID: String(seat), playerName: `Player ${seat + 1}` };
      const joined = await server.call<{ playerCredentials: string }>(`/games/mind/${matchID}/join`, who);
      return { matchID, playerID: who.playerID, credentials: joined.playerCredentials };
    });
    return {
      players: players.map(arrival),
      moves: hesitations(players, (player, by, on) => ({
        by,
        send: makeMove(player, "{n}", "hesitate", on),
        seen: [shownAs(by, on)],
      })),
    };
  },
};

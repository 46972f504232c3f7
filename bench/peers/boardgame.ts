import type { Game, Move } from "boardgame.io";
import { ActivePlayers, INVALID_MOVE } from "boardgame.io/core";
import { Origins, Server } from "boardgame.io/server";
import { announce, deal, newPlayer, opening, seats } from "./table";

const setup = () => ({
  phase: "lobby",
  ...opening,
  pile: [] as number[],
  discards: [] as number[],
  players: Array.from({ length: seats }, (_, seat) => newPlayer(seat)),
  hands: [] as number[][],
});

type Table = ReturnType<typeof setup>;

const start: Move<Table> = ({ G }) => {
  if (G.phase !== "lobby") return INVALID_MOVE;
  G.phase = "playing";
  G.hands = deal();
  for (const player of G.players) player.cards = opening.level;
};

const hesitate: Move<Table> = ({ G, playerID }, on: unknown) => {
  const player = G.players[Number(playerID)];
  if (!player || G.phase !== "playing" || typeof on !== "boolean") return INVALID_MOVE;
  player.hesitating = on;
};

const mind: Game<Table> = {
  name: "mind",
  setup,
  moves: { start, hesitate },
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: ({ G: { hands, ...table }, playerID }) => ({ ...table, hand: hands[Number(playerID)] ?? [] }),
  disableUndo: true,
};

// `port` goes straight to Node's `listen`, and there is no other way to name the interface.
const loopback = { port: 0, host: "127.0.0.1" } as unknown as number;

Server({ games: [mind], origins: Origins.LOCALHOST })
  .run({ port: loopback })
  .then(({ appServer }) => announce(appServer.address()));

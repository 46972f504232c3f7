import { type Client, Room, Server } from "@colyseus/core";
import { type SchemaType, StateView, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { announce, deal, newPlayer, opening, seats } from "./table";

// Colyseus has two ways to keep a hand secret. A private message makes every patch cheaper.
const keepsHandsInState = process.argv.includes("--state-view");

const Player = schema({
  seat: "uint8",
  name: "string",
  cards: "uint8",
  ready: "boolean",
  hesitating: "boolean",
  agreed: "boolean",
  online: "boolean",
  bot: "boolean",
});

const PlayerWithHand = Player.extends({ hand: { type: ["uint8"], view: true } });
const Seat = keepsHandsInState ? PlayerWithHand : Player;

const Table = schema({
  phase: "string",
  level: "uint8",
  levels: "uint8",
  lives: "uint8",
  shurikens: "uint8",
  run: "uint16",
  pile: ["uint8"],
  discards: ["uint8"],
  players: [Seat],
});

type Seated = Client<{ seat: number }>;

class Mind extends Room<SchemaType<typeof Table>> {
  maxClients = seats;
  // No timer: each change is sent at once.
  patchRate = 0;
  hands: number[][] = [];

  onCreate() {
    // The benchmark reserves every seat before it connects to any.
    this.setSeatReservationTime(120);
    this.state = new Table().assign({ phase: "lobby", ...opening });
    for (let seat = 0; seat < seats; seat++) this.state.players.push(new Seat().assign(newPlayer(seat)));

    this.onMessage("hesitate", (client, { on }: { on: unknown }) => {
      if (this.state.phase !== "playing" || typeof on !== "boolean") return;
      this.playerOf(client).hesitating = on;
      this.broadcastPatch();
    });
  }

  onJoin(client: Seated, { seat }: { seat: number }) {
    client.userData = { seat };
    if (this.clients.length === seats) this.start();
  }

  start() {
    this.hands = deal();
    this.state.phase = "playing";
    for (const client of this.clients) {
      const player = this.playerOf(client);
      player.cards = opening.level;
      const hand = this.hands[player.seat] ?? [];
      if (player instanceof PlayerWithHand) {
        Object.assign(player, { hand });
        client.view = new StateView();
        client.view.add(player);
      } else {
        client.send("hand", hand);
      }
    }
    this.broadcastPatch();
  }

  playerOf(client: Seated) {
    const player = client.userData && this.state.players[client.userData.seat];
    if (!player) throw new Error("This client has no seat.");
    return player;
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("mind", Mind);
server.listen(0, "127.0.0.1").then(() => announce(transport.server?.address()));

import type { HostProps, PlayerProps } from "../game";
import { Ending } from "./Ending";
import { Lobby } from "./Lobby";
import type { Messages } from "./messages";
import { teamOf, withShortNames } from "./names";
import { useNews } from "./news";
import { isUnderWay, playerHere, type TableProps } from "./props";
import { Table } from "./Table";
import { useTurningOver } from "./turning-over";

const noCards: number[] = [];

function Screen({ room, shared, hand }: TableProps & { hand: number[] }) {
  const turning = useTurningOver(shared);
  useNews({ room, shared: turning?.before ?? shared }, hand);
  if (turning) {
    const players = turning.before.players.map((each) => ({
      ...each,
      cards: 0,
      ready: false,
      agreed: false,
      hesitating: false,
    }));
    const emptyHanded = withShortNames({ ...turning.before, phase: "focusing", until: null, players });
    return <Table room={room} shared={emptyHanded} hand={noCards} turning={turning} />;
  }
  if (isUnderWay(shared)) return <Table room={room} shared={withShortNames(shared)} hand={hand} />;
  const you = room.you.value.seat;
  const sawTheEnd =
    shared.phase !== "lobby" &&
    (!playerHere({ room, shared }) || teamOf(shared).some(({ seat }) => seat === you));
  return sawTheEnd ? <Ending room={room} shared={shared} /> : <Lobby room={room} shared={shared} />;
}

export const Player = ({ room, shared, seat }: PlayerProps<Messages>) => (
  <Screen room={room} shared={shared} hand={seat.hand} />
);

export const Projector = ({ room, shared }: HostProps<Messages>) => (
  <Screen room={room} shared={shared} hand={noCards} />
);

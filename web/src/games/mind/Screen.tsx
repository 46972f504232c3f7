import type { HostProps, PlayerProps } from "../game";
import { Ending } from "./Ending";
import { Lobby } from "./Lobby";
import type { Messages } from "./messages";
import { withShortNames } from "./names";
import { useNews } from "./news";
import { isUnderWay, type TableProps } from "./props";
import { Table } from "./Table";

const noCards: number[] = [];

function Screen({ room, shared, hand }: TableProps & { hand: number[] }) {
  useNews({ room, shared }, hand);
  if (isUnderWay(shared)) return <Table room={room} shared={withShortNames(shared)} hand={hand} />;
  const you = room.you.value.seat;
  const sawTheEnd =
    shared.phase !== "lobby" && (you === null || shared.team.some(({ seat }) => seat === you));
  return sawTheEnd ? <Ending room={room} shared={shared} /> : <Lobby room={room} shared={shared} />;
}

export const Player = ({ room, shared, seat }: PlayerProps<Messages>) => (
  <Screen room={room} shared={shared} hand={seat.hand} />
);

export const Projector = ({ room, shared }: HostProps<Messages>) => (
  <Screen room={room} shared={shared} hand={noCards} />
);

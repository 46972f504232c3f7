import type { HostProps, PlayerProps } from "../game";
import { Ending } from "./Ending";
import { Lobby } from "./Lobby";
import type { Messages } from "./messages";
import { useNews } from "./news";
import type { TableProps } from "./props";
import { Table } from "./Table";

const noCards: number[] = [];

function Screen({ room, shared, hand }: TableProps & { hand: number[] }) {
  useNews({ room, shared }, hand);
  if (shared.phase === "lobby") return <Lobby room={room} shared={shared} />;
  if (shared.phase === "won" || shared.phase === "lost") return <Ending room={room} shared={shared} />;
  return <Table room={room} shared={shared} hand={hand} />;
}

export const Player = ({ room, shared, seat }: PlayerProps<Messages>) => (
  <Screen room={room} shared={shared} hand={seat.hand} />
);

export const Projector = ({ room, shared }: HostProps<Messages>) => (
  <Screen room={room} shared={shared} hand={noCards} />
);

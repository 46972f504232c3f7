import type { Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Room } from "../connection/room";
import type { GameCard, GamePage } from "../games/game";

/** The game on screen, and the room that it is showing, if any. */
export interface OpenGame {
  card: GameCard;
  page: GamePage;
  room: Signal<Room | null>;
}

export const GameContext = createContext<OpenGame | null>(null);

export function useGame(): OpenGame {
  const game = useContext(GameContext);
  if (!game) throw new Error("This component belongs inside a GameFrame");
  return game;
}

import type { Signal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Room } from "../connection/room";
import type { GameCard, GamePage } from "../games/game";

/** What a game shows of the homework that is being done in it. */
export interface Homework {
  /** Its title, and how much is done. */
  progress: ComponentChildren;
  /** A button that leaves it. */
  back: ComponentChildren;
  isDone: boolean;
}

/** What a group adds to the screen of one of its rooms. */
export interface InGroup {
  /** Takes the place of the top bar's link to the home page. */
  lead?: ComponentChildren;
  /** The first buttons in the top bar. */
  tools?: ComponentChildren;
  homework?: Homework;
  /** Heads the host's controls. */
  controls?: ComponentChildren;
  /** Asks for the names of the group's members. */
  memberNames?(): Promise<string[]>;
  /** Which of several tables this is, from 1. */
  table?: number;
}

/** The game on screen, and the room that it is showing, if any. */
export interface OpenGame {
  card: GameCard;
  page: GamePage;
  room: Signal<Room | null>;
  group?: InGroup;
}

export const GameContext = createContext<OpenGame | null>(null);

export function useGame(): OpenGame {
  const game = useContext(GameContext);
  if (!game) throw new Error("This component belongs inside a GameFrame");
  return game;
}

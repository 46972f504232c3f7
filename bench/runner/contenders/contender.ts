import type { Dialect, Move, TablePlan } from "../load";
import type { Cores } from "../machine";
import type { Server } from "../server";

export const seatsAtTable = 4;

/** A server to measure, and how its own clients speak to it. */
export interface Contender {
  name: string;
  dialect?: Dialect;
  start(cores: Cores): Promise<Server>;
  /** How many rooms it has, if not the usual number of tables. */
  rooms?: number;
  /** A room in which each player moves without waiting for the others has a plan for each. */
  openTable(server: Server, index: number): Promise<TablePlan | TablePlan[]>;
  /** The processor time so far of a database that runs beside it. */
  databaseCpuSeconds?(): number;
}

/** Each player in turn hesitates and lets go, so every move changes what all four see. */
export const hesitations = <Player>(
  players: Player[],
  move: (player: Player, by: number, on: boolean) => Move,
) => players.flatMap((player, by) => [move(player, by, true), move(player, by, false)]);

/** A player's entry in a table that is sent as JSON. */
export const shownAs = (by: number, on: boolean) =>
  `"name":"Player ${by + 1}","cards":1,"ready":true,"hesitating":${on}`;

import type { GameCard } from "./game";

/** Every game, in the home page's order. */
export const games: GameCard[] = [];

import { anagrams } from "./anagrams/card";
import { bingo } from "./bingo/card";
import type { GameCard } from "./game";
import { math } from "./math/card";
import { mind } from "./mind/card";
import { rose } from "./rose/card";

/** The games that Play2Learn's start screen offers. */
export const drills: GameCard[] = [anagrams, math];

/** Every game, in the home page's order. */
export const games: GameCard[] = [rose, mind, ...drills, bingo];

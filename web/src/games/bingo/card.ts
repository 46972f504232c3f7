import type { GameCard } from "../game";
import art from "./card.svg";

export const bingo: GameCard = {
  id: "bingo",
  paths: ["bingo"],
  name: { en: "Bingo", fr: "Bingo" },
  blurb: {
    en: "Mingle, find who fits each fact, and fill a line.",
    fr: "Discutez, trouvez qui se cache derrière chaque anecdote et complétez une ligne.",
  },
  players: { en: "A party of any size", fr: "Petits et grands groupes" },
  art,
  load: () => import("./page"),
  loadPlans: () => import("./plans"),
};

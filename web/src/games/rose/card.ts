import type { GameCard } from "../game";
import art from "./card.svg";

export const rose: GameCard = {
  id: "rose",
  paths: ["rose"],
  name: { en: "Enchanted Rose", fr: "La Rose enchantée" },
  blurb: {
    en: "Find the hidden word before the last petal falls.",
    fr: "Trouvez le mot caché avant la chute du dernier pétale.",
  },
  players: { en: "Alone or a whole class", fr: "En solo ou toute la classe" },
  art,
  load: () => import("./page"),
  loadPlans: () => import("./plans"),
};

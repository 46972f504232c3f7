import type { GameCard } from "../game";
import art from "./card.svg";

export const math: GameCard = {
  id: "math",
  paths: ["math"],
  name: { en: "Math Facts", fr: "Calcul mental" },
  blurb: {
    en: "Add, subtract, multiply and divide at rocket speed.",
    fr: "Les quatre opérations, à la vitesse d’une fusée.",
  },
  players: { en: "Alone or a whole class", fr: "En solo ou toute la classe" },
  art,
  load: () => import("./page"),
  loadPlans: () => import("./plans"),
};

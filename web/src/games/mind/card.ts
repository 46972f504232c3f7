import type { GameCard } from "../game";
import art from "./card.svg";

export const mind: GameCard = {
  id: "mind",
  paths: ["mind"],
  name: { en: "The Mind", fr: "The Mind" },
  blurb: {
    en: "Lay your cards in rising order, together, without a word.",
    fr: "Posez vos cartes dans l’ordre croissant, ensemble, sans un mot.",
  },
  players: { en: "2 to 8, or alone with bots", fr: "De 2 à 8, ou en solo avec des robots" },
  art,
  load: () => import("./page"),
  loadPlans: () => import("./plans"),
};

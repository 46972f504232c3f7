import type { GameCard } from "../game";
import art from "./card.svg";

export const anagrams: GameCard = {
  id: "anagrams",
  paths: ["anagrams", "play2learn"],
  titles: { play2learn: "Play2Learn" },
  name: { en: "Anagram Hunt", fr: "Chasse aux anagrammes" },
  blurb: {
    en: "Same letters, new words. How many can you catch?",
    fr: "Mêmes lettres, autres mots. Combien en attraperez-vous ?",
  },
  players: { en: "Alone or a whole class", fr: "En solo ou toute la classe" },
  art,
  load: () => import("./page"),
  loadPlans: () => import("./plans"),
};

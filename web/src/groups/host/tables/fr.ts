import { plural } from "../../../i18n/language";
import type { en } from "./en";

export const fr: typeof en = {
  count: (count) => plural(count, "# table de jeu", "# tables de jeu"),
  table: (number) => `Table n° ${number}`,
  all: "Toutes les tables",
  away: "hors ligne",
  notSeated: "pas à table",
  startNone: "Aucune table à lancer",
  startAll: "Lancer toutes les tables",
  startSome: (count) => plural(count, "Lancer # table", "Lancer # tables"),
  shuffle: "Mélanger",
  shuffleTitle: "Mélanger les tables ?",
  shuffleText:
    "Les personnes présentes sont réparties de nouveau, au hasard. Les parties en cours s’arrêtent.",
};

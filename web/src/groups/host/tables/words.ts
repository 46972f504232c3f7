import { catalogue, plural } from "../../../i18n/language";

const en = {
  count: (count: number) => plural(count, "# table", "# tables"),
  table: (number: number) => `Table ${number}`,
  all: "All tables",
  away: "away",
  notSeated: "not seated",
  startNone: "No table to start",
  startAll: "Start all tables",
  startSome: (count: number) => plural(count, "Start # table", "Start # tables"),
  shuffle: "Shuffle",
  shuffleTitle: "Shuffle the tables?",
  shuffleText: "Everyone who is here gets a new table, at random. Any game under way ends.",
};

const fr: typeof en = {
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

export const t = catalogue(en, fr);

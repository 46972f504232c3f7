import { plural } from "../../../i18n/language";

export const en = {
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

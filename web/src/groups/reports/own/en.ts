import { plural } from "../../../i18n/language";

export const en = {
  title: "My progress",
  total: (count: number) => plural(count, "right answer so far", "right answers so far"),
  played: (count: number) => plural(count, "You have played once.", "You have played # times."),
  empty: "Get a word or a sum right, and a flower will grow here.",
  bestWeek: "Your best week yet!",
  improving: "You are getting better and better!",
  garden: "A flower for each week. Right answers make it grow.",
  week: (ago: number, right: number) =>
    `${ago === 0 ? "This week" : plural(ago, "Last week", "# weeks ago")}: ${plural(right, "# right answer", "# right answers")}.`,
};

import { catalogue, plural } from "../../i18n/language";

const en = {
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

const fr: typeof en = {
  title: "Mes progrès",
  total: (count) => plural(count, "bonne réponse en tout", "bonnes réponses en tout"),
  played: (count) => plural(count, "Vous avez joué une fois.", "Vous avez joué # fois."),
  empty: "Trouvez un mot ou réussissez un calcul, et une fleur poussera ici.",
  bestWeek: "Votre meilleure semaine !",
  improving: "Vous faites de plus en plus de progrès !",
  garden: "Une fleur par semaine. Les bonnes réponses la font pousser.",
  week: (ago, right) =>
    `${ago === 0 ? "Cette semaine" : plural(ago, "La semaine dernière", "Il y a # semaines")} : ${plural(right, "# bonne réponse", "# bonnes réponses")}.`,
};

export const t = catalogue(en, fr);

import { plural } from "../../../i18n/language";
import type { en } from "./en";

export const fr: typeof en = {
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

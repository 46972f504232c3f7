import type { GamePlans } from "../plans";
import { t } from "./words";

export const plans: GamePlans = {
  activity: { list: "usual" },
  homework: {
    list: "needed",
    title: (list) => list?.title ?? "",
    once: () => t().homework.once,
    practise: ({ words = [] }) =>
      words.length > 0 ? { title: t().homework.practice, items: words, options: { words } } : null,
  },
  problems: () => t().problems,
};

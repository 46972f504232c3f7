import type { GamePlans, HomeworkForm, PlanForm } from "../games/plans";
import { t } from "./words";

interface OwnPlans extends Pick<PlanForm, "list">, Pick<GamePlans, "problems"> {
  homework: Omit<HomeworkForm, "once">;
}

/** A drill that is played together takes no settings beforehand, because its host chooses them for each round. */
export function drillPlans({ list, homework, problems }: OwnPlans): GamePlans {
  return {
    activity: { list, Fields: () => <p>{t().settingsNext}</p> },
    homework: { list, once: () => t().homeworkOnce, ...homework },
    problems: () => ({ ...t().problems, ...problems() }),
  };
}

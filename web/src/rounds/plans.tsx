import type { GamePlans, HomeworkForm, PlanForm } from "../games/plans";
import { t } from "./words";

interface OwnPlans extends Pick<PlanForm, "list">, Pick<GamePlans, "problems"> {
  /** What must be settled before the room opens. */
  activity?: Omit<PlanForm, "list">;
  homework: Omit<HomeworkForm, "once">;
}

/** A drill that is played together takes no round's settings beforehand, because its host chooses them for each round. */
export function drillPlans({ list, activity, homework, problems }: OwnPlans): GamePlans {
  return {
    activity: {
      list,
      read: activity?.read,
      Fields: (props) => (
        <>
          {activity?.Fields && <activity.Fields {...props} />}
          <p>{t().settingsNext}</p>
        </>
      ),
    },
    homework: { list, once: () => t().homeworkOnce, ...homework },
    problems: () => ({ ...t().problems, ...problems() }),
  };
}

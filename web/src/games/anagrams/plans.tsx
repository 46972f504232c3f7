import { remembered } from "../../connection/storage";
import { drillPlans } from "../../rounds/plans";
import { TimeChoice } from "../../rounds/StartForm";
import { Select } from "../../ui/Select";
import type { ChosenList } from "../plans";
import type { Setting } from "./messages";
import { t } from "./words";

// There is no room yet to say which lengths it has. The server names them if it lacks the one chosen.
const builtInLengths = [3, 4, 5, 6, 7, 8];
const ownLengths = Array.from({ length: 14 }, (_, index) => index + 2);

const chosen = remembered<Setting>("anagrams/homework", { length: 5, seconds: 60 });

const lengthsOf = (list: ChosenList) => (list ? ownLengths : builtInLengths);

function settingFor(list: ChosenList): Setting {
  const { length, seconds } = chosen.value;
  return { length: lengthsOf(list).includes(length) ? length : 5, seconds };
}

function Fields({ list }: { list: ChosenList }) {
  const setting = settingFor(list);
  const choose = (change: Partial<Setting>) => {
    chosen.value = { ...setting, ...change };
  };
  return (
    <div class="fields-across">
      <Select
        label={t().length}
        hint={list ? undefined : t().inEnglish}
        options={lengthsOf(list)}
        name={t().letters}
        value={setting.length}
        onChange={(length) => choose({ length })}
      />
      <TimeChoice value={setting.seconds} onChange={(seconds) => choose({ seconds })} />
    </div>
  );
}

export const plans = drillPlans({
  list: "optional",
  homework: {
    Fields,
    read: (list) => ({ start: settingFor(list) }),
    title: (list) => list?.title ?? t().describe(settingFor(list).length),
  },
  problems: () => t().problems,
});

import { remembered } from "../../connection/storage";
import { drillPlans } from "../../rounds/plans";
import { TimeChoice } from "../../rounds/StartForm";
import { Choices } from "../../ui/Choices";
import { Select } from "../../ui/Select";
import type { ChosenList, Missed } from "../plans";
import { LanguageChoice, undetermined } from "./LanguageChoice";
import type { Options, Setting } from "./messages";
import { type Choice, describe, HarderWords, settingOf, usualHunt, usualSpelling } from "./setting";
import { t } from "./words";

// There is no room yet to say which lengths it has. The server names them if it lacks the one chosen.
const builtInLengths = [3, 4, 5, 6, 7, 8];
const ownLengths = Array.from({ length: 14 }, (_, index) => index + 2);

const forHunt = remembered("anagrams/homework", usualHunt);
const forSpelling = remembered("anagrams/spelling-homework", usualSpelling);
const reading = remembered(
  "anagrams/saved-list",
  { spelling: true, language: undetermined },
  "sessionStorage",
);

const isSpelling = (list: ChosenList) => list !== null && reading.value.spelling;
const lengthsOf = (list: ChosenList) => (list ? ownLengths : builtInLengths);

/** The server fills the empty option from the saved list. */
function optionsFor(list: ChosenList): Options {
  if (!list) return {};
  return { [isSpelling(list) ? "words" : "groups"]: [], language: reading.value.language };
}

function settingFor(list: ChosenList): Setting {
  if (isSpelling(list)) return forSpelling.value;
  const { length } = forHunt.value;
  return settingOf({ ...forHunt.value, length: lengthsOf(list).includes(length) ? length : 5 }, !list);
}

function ListFields({ list }: { list: ChosenList }) {
  if (!list) return null;
  const choose = (change: Partial<typeof reading.value>) => {
    reading.value = { ...reading.value, ...change };
  };
  return (
    <>
      <Choices
        label={t().spelling.playAs}
        options={[
          { value: true, label: t().spelling.asTiles },
          { value: false, label: t().spelling.asGroups },
        ]}
        value={reading.value.spelling}
        onChange={(spelling) => choose({ spelling })}
      />
      <LanguageChoice value={reading.value.language} onChange={(language) => choose({ language })} />
    </>
  );
}

function Fields({ list }: { list: ChosenList }) {
  const setting = settingFor(list);
  const chosen = isSpelling(list) ? forSpelling : forHunt;
  const choose = (change: Partial<Choice>) => {
    chosen.value = { ...chosen.value, ...change };
  };
  return (
    <>
      <ListFields list={list} />
      <div class="fields-across">
        {!isSpelling(list) && (
          <Select
            label={t().length}
            options={lengthsOf(list)}
            name={t().letters}
            value={setting.length}
            onChange={(length) => choose({ length })}
          />
        )}
        <TimeChoice value={setting.seconds} onChange={(seconds) => choose({ seconds })} />
      </div>
      {!list && <HarderWords setting={setting} onChange={choose} />}
    </>
  );
}

function practise({ words = [] }: Missed) {
  if (words.length === 0) return null;
  return {
    title: t().spelling.practice,
    items: words,
    options: { words, language: undetermined },
    start: usualSpelling,
  };
}

export const plans = drillPlans({
  list: "optional",
  activity: { Fields: ListFields, read: (list) => ({ options: optionsFor(list) }) },
  homework: {
    Fields,
    read: (list) => ({ options: optionsFor(list), start: settingFor(list) }),
    title: (list) => list?.title ?? describe(settingFor(list)),
    practise,
  },
  problems: () => t().problems,
});

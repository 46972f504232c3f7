import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { useLoaded } from "../../ui/hooks";
import type { ChosenList, GamePlans } from "../plans";
import { type Chosen, optionsOf, usePreview } from "./setup/chosen";
import { LanguageChoice, ModeChoice } from "./setup/Settings";
import { t as setup } from "./setup/words";
import { t } from "./words";

const chosen = signal<Chosen>({});

function ListsLanguage({ list }: { list: NonNullable<ChosenList> }) {
  const { value: items } = useLoaded(list.fetchItems, list.id);
  return <LanguageChoice chosen={chosen} preview={usePreview(items, chosen.value)} />;
}

/** They start folded away and unset, so that the last game's settings never apply unseen. */
function Fields({ list, hasWords = list !== null }: { list: ChosenList; hasWords?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  useEffect(
    () => () => {
      chosen.value = {};
    },
    [],
  );
  useEffect(() => {
    chosen.value = { ...chosen.value, language: undefined };
  }, [list?.id]);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{setup().more}</summary>
      <div class="stack">
        <ModeChoice chosen={chosen} hasList={hasWords} />
        {isOpen && list && <ListsLanguage list={list} />}
      </div>
    </details>
  );
}

const read = (list: ChosenList) => ({ options: optionsOf(chosen.value, list !== null) });
const PracticeFields = () => <Fields list={null} hasWords />;

function practise({ words = [] }: { words?: string[] }) {
  if (words.length === 0) return null;
  const options = { words, ...optionsOf(chosen.value, true) };
  return { title: t().homework.practice, items: words, options, Fields: PracticeFields };
}

export const plans: GamePlans = {
  activity: { list: "usual", Fields, read },
  homework: {
    list: "needed",
    Fields,
    read,
    title: (list) => list?.title ?? "",
    once: () => t().homework.once,
    practise,
  },
  problems: () => t().problems,
};

import { useState } from "preact/hooks";
import type { PlanForm } from "../../../games/plans";
import { Button } from "../../../ui/Button";
import { Choices } from "../../../ui/Choices";
import { Alert } from "../../../ui/Field";
import type { ListSummary } from "../../messages";
import { t as groups } from "../../words";
import type { GroupProps } from "../group";
import { useFirst } from "../parts";
import { fetchList } from "../requests";
import { t } from "../words";
import { ListDialog } from "./ListDialog";

/** No list's id is empty. */
const builtIn = "";
const listsAtFirst = 4;

export const newestFirst = (lists: ListSummary[]) => [...lists].sort((a, b) => b.saved_at - a.saved_at);

/** The list that a form will use. One that was asked for and then deleted is never swapped for another. */
export function chooseList(form: PlanForm, { room, host: { lists } }: GroupProps, asked?: string) {
  const usual = form.list === "optional" ? undefined : newestFirst(lists)[0]?.id;
  const id = (form.list && (asked ?? usual)) || undefined;
  const list = lists.find((list) => list.id === id);
  return {
    id,
    list: list ? { ...list, fetchItems: async () => (await fetchList(room, list.id)).items } : null,
  };
}

type ListChoiceProps = GroupProps & { form: PlanForm; value?: string; onChange(id: string): void };

export function ListChoice({ form, value = builtIn, onChange, ...props }: ListChoiceProps) {
  const words = t().lists;
  const [isAdding, setAdding] = useState(false);
  const lists = newestFirst(props.host.lists);
  const place = lists.findIndex(({ id }) => id === value);
  const { shown, showAll } = useFirst(lists, Math.max(listsAtFirst, place + 1));
  const options = [
    ...shown.map(({ id, title }) => ({ value: id, label: title })),
    ...(form.list === "needed" ? [] : [{ value: builtIn, label: form.noList?.() ?? words.builtIn }]),
  ];
  return (
    <div class="host-list-choice">
      <Choices label={words.choose} options={options} value={value} onChange={onChange} />
      {showAll}
      <Button kind="quiet" icon="plus" onClick={() => setAdding(true)}>
        {words.add}
      </Button>
      <Alert>{value !== builtIn && place < 0 && groups().problems.no_such_list}</Alert>
      {isAdding && <ListDialog {...props} onSaved={onChange} onClose={() => setAdding(false)} />}
    </div>
  );
}

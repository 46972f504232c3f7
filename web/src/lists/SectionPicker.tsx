import { Choices } from "../ui/Choices";
import { Dropdown } from "../ui/Dropdown";
import type { ListDraft } from "./draft";
import { t } from "./words";

const mostChips = 6;

/** Offers a list's weeks or topics one by one. */
export function SectionPicker({ draft }: { draft: ListDraft }) {
  const titles = draft.source.preview.value?.sections.map(({ title }) => title) ?? [];
  if (titles.length === 0) return null;
  const labels = [t().wholeList, ...titles];
  const chosen = titles.indexOf(draft.section.value ?? "") + 1;
  const choose = (index: number) => {
    draft.section.value = titles[index - 1] ?? null;
  };
  if (labels.length > mostChips)
    return <Dropdown label={t().section} options={labels} chosen={chosen} onChoose={choose} />;
  const options = labels.map((label, value) => ({ value, label: <bdi>{label}</bdi> }));
  return (
    <Choices class="list-sections" label={t().section} options={options} value={chosen} onChange={choose} />
  );
}

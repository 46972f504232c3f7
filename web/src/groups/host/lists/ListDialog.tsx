import { useMemo } from "preact/hooks";
import { randomKey } from "../../../connection/random";
import { explain } from "../../../i18n/problems";
import { ListDraft, type ListItem, ListPicker, oncePerOwner, withClue } from "../../../lists";
import { toast } from "../../../ui/Announcer";
import { Button } from "../../../ui/Button";
import { Choices } from "../../../ui/Choices";
import { Dialog } from "../../../ui/Dialog";
import { Alert, Field } from "../../../ui/Field";
import { useLoaded, useTask } from "../../../ui/hooks";
import { dayOf } from "../../dates";
import type { ListSummary } from "../../messages";
import type { SavedList } from "../../routes/messages";
import type { GroupProps } from "../group";
import { longestTitle, useFirst } from "../parts";
import { fetchList, saveList } from "../requests";
import { useDraft } from "../use-draft";
import { t } from "../words";

const itemsAtFirst = 40;

const kinds = ["words", "facts", "groups"] as const;
type Kind = (typeof kinds)[number];

function likeliestKind(list: SavedList | null | undefined, groupKind: string): Kind {
  const items = list?.items.filter((item) => typeof item !== "string") ?? [];
  if (items.some(({ clue }) => clue)) return "words";
  return groupKind === "party" || items.some(({ owner }) => owner) ? "facts" : "words";
}

function asSaved(item: ListItem): SavedList["items"] {
  if (item.clue) return [withClue(item)];
  return oncePerOwner(item).map(({ text, owner }) => (owner ? { text, owner } : text));
}

function Contents({ list }: { list: SavedList }) {
  const texts = list.items.map((item) => (typeof item === "string" ? item : item.text));
  const { shown, showAll } = useFirst([...new Set(texts)], itemsAtFirst);
  return (
    <section class="field">
      <h3 class="field-label">{t().lists.now}</h3>
      <Items items={shown} />
      {showAll}
    </section>
  );
}

export function Items({ items }: { items: string[] }) {
  return (
    <ul class="host-items">
      {items.map((item) => (
        <li key={item} dir="auto">
          {item}
        </li>
      ))}
    </ul>
  );
}

type ListDialogProps = GroupProps & {
  /** The list to rename or replace. If it is deleted meanwhile, saving brings it back. */
  old?: ListSummary;
  onSaved?(id: string): void;
  onClose(): void;
};

export function ListDialog({ room, shared, old, onSaved, onClose }: ListDialogProps) {
  const words = t().lists;
  const key = `saved-${room.code}-${old?.id ?? ""}`;
  const freshId = useMemo(randomKey, []);
  const { fields, change, reset } = useDraft(key, {
    id: old?.id ?? freshId,
    title: old?.title ?? "",
    kind: null as Kind | null,
  });
  const saved = useLoaded(async () => old && fetchList(room, old.id), key);
  const kind = fields.kind ?? likeliestKind(saved.value, shared.kind);
  const draft = useMemo(() => new ListDraft(key, kind), [key, kind]);
  const { run, busy, problem, setProblem } = useTask();
  const usualTitle = words.usualTitle(dayOf(room.now(), shared.time_zone));
  const trouble = problem ?? saved.problem;

  async function save() {
    const pasted = await draft.finish();
    if (!pasted) return;
    const items = draft.isBegun ? pasted.flatMap(asSaved) : (saved.value?.items ?? []);
    if (items.length === 0) return setProblem({ code: "empty", message: words.pasteFirst });
    const { id } = fields;
    const title = fields.title.trim() || usualTitle;
    // Kept, so that saving again after a lost answer makes no second list.
    change({ id });
    await saveList(room, id, { title, items });
    draft.clear();
    reset();
    onSaved?.(id);
    onClose();
    toast(words.saved(title));
  }

  return (
    <Dialog title={old?.title ?? words.add} wide onClose={onClose}>
      <Field
        label={words.name}
        placeholder={usualTitle}
        value={fields.title}
        onValue={(title) => change({ title })}
        maxLength={longestTitle}
        autocomplete="off"
        dir="auto"
      />
      {saved.value && <Contents list={saved.value} />}
      <Choices
        label={words.kind}
        options={kinds.map((value) => ({ value, label: words.kinds[value] }))}
        value={kind}
        onChange={(kind) => change({ kind })}
      />
      <ListPicker
        draft={draft}
        label={old ? words.replace : words.items[kind]}
        moreLabel={words.more}
        withOwners={kind === "facts"}
      />
      {old && <p class="field-hint">{words.keptAsSet}</p>}
      <Alert>{trouble && explain(trouble)}</Alert>
      <Button kind="primary" big busy={busy} onClick={() => run(save)}>
        {words.save}
      </Button>
    </Dialog>
  );
}

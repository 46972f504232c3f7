import { useState } from "preact/hooks";
import { type ListPurpose, readList } from "../connection/api";
import type { Problem } from "../connection/messages";
import { explain } from "../i18n/problems";
import { toast } from "../ui/Announcer";
import { Button } from "../ui/Button";
import { Alert, Field, TextArea } from "../ui/Field";
import { useTask } from "../ui/hooks";
import { onEnter } from "./ItemRow";
import { itemsOf, type ListItem, longItemsOf, oncePerOwner } from "./item";
import { Notes, notesOn } from "./Notes";
import { t } from "./words";

interface NewItemsProps {
  label: string;
  as?: ListPurpose;
  asksOwner: boolean;
  /** Gives the refusal, if there is one. */
  onAdd(item: { text: string; clue?: string; owner: string | null }): Promise<Problem | null>;
}

const mostRows = 6;
const mostFaultsShown = 3;

/** One line is one item, commas and all, unless it is `word = clue`. Several are read as any other list is. */
async function readItems(typed: string, as?: ListPurpose): Promise<{ items: ListItem[]; notes: string[] }> {
  const hasClue = as === "words" && /\S(?: = |\t)\S/.test(typed);
  if (!hasClue && !typed.trim().includes("\n"))
    return { items: [{ text: typed.trim(), owners: [] }], notes: [] };
  const preview = await readList(typed, { as });
  return { items: [...itemsOf(preview), ...longItemsOf(preview)], notes: notesOn(preview, "too_long") };
}

/** The box that adds to an open room's list. What is refused stays in it. */
export function NewItems({ label, as, asksOwner, onAdd }: NewItemsProps) {
  const [typed, setTyped] = useState("");
  const [clue, setClue] = useState("");
  const [owner, setOwner] = useState("");
  const [notes, setNotes] = useState<string[]>([]);
  const [refusals, setRefusals] = useState<Problem[]>([]);
  const { run, busy, problem } = useTask();

  async function addAll() {
    setRefusals([]);
    const { items, notes } = await readItems(typed, as);
    setNotes(notes);
    const added: string[] = [];
    const refused = new Map<string, Problem>();
    // One clue cannot be meant for several words.
    const typedClue = (items.length === 1 && clue) || undefined;
    const toAdd = items.flatMap((read) =>
      oncePerOwner(asksOwner ? read : { ...read, owners: [] }).map((item) => ({ ...item, clue: read.clue })),
    );
    for (const item of toAdd) {
      const refusal = await onAdd({
        text: item.text,
        clue: item.clue || typedClue,
        owner: (asksOwner && (item.owner || owner)) || null,
      });
      if (refusal) refused.set(item.clue ? `${item.text} = ${item.clue}` : item.text, refusal);
      else if (!added.includes(item.text)) added.push(item.text);
    }
    setRefusals([...refused.values()]);
    if (added.length === 0) return;
    toast(added.length === 1 ? t().added(added[0] ?? "") : t().addedSeveral(added.length));
    // The host may have begun the next one meanwhile.
    setTyped((now) => (now === typed ? [...refused.keys()].join("\n") : now));
    if (refused.size > 0) return;
    setOwner((now) => (now === owner ? "" : now));
    setClue((now) => (now === clue ? "" : now));
  }

  const add = () => run(addAll);
  const faults = new Set((problem ? [problem] : refusals).map((each) => explain(each, t().problems)));
  const typing = { onKeyDown: onEnter(add), autocomplete: "off", dir: "auto" } as const;
  return (
    <>
      <div class="field-with-button list-new">
        {/* An <input> would join pasted lines into one. */}
        <TextArea
          label={label}
          rows={Math.min(mostRows, typed.split("\n").length)}
          value={typed}
          onValue={setTyped}
          {...typing}
        />
        {as === "words" && <Field label={t().newClue} value={clue} onValue={setClue} {...typing} />}
        {asksOwner && <Field label={t().ownerLabel} value={owner} onValue={setOwner} {...typing} />}
        <Button icon="plus" onClick={add} busy={busy}>
          {t().add}
        </Button>
        <Alert>{[...faults].slice(0, mostFaultsShown).join(" ")}</Alert>
      </div>
      <Notes notes={notes} />
    </>
  );
}

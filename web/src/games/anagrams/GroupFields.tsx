import { useRef } from "preact/hooks";
import { remembered } from "../../connection/storage";
import { announce, toast } from "../../ui/Announcer";
import { Button } from "../../ui/Button";
import { TextArea } from "../../ui/Field";
import { parseGroups } from "./groups";
import { t } from "./words";

const largestFile = 1024 * 1024;

const draft = remembered("anagrams/groups", { text: "" }, "sessionStorage");

function edit(change: Partial<typeof draft.value>) {
  draft.value = { ...draft.value, ...change };
}

export const readGroups = () => parseGroups(draft.value.text);

async function readFile({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
  const file = input.files?.[0];
  if (!file) return;
  const text = file.size <= largestFile ? await file.text().catch(() => null) : null;
  // So that the same file, once mended, can be chosen again.
  input.value = "";
  if (text === null || text.includes("\0")) return toast(t().groups.badFile);
  edit({ text });
  announce(t().groups.loaded(file.name));
}

/** A host's own groups of anagrams, typed or from a file. */
export function GroupFields() {
  const words = t().groups;
  const { text } = draft.value;
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <TextArea
        label={words.label}
        hint={words.hint}
        placeholder={words.example}
        spellcheck={false}
        autocapitalize="off"
        autoCorrect="off"
        value={text}
        onValue={(text) => edit({ text })}
      />
      <input ref={picker} type="file" accept=".json,.txt,.csv" hidden onChange={readFile} />
      <Button icon="upload" onClick={() => picker.current?.click()}>
        {words.file}
      </Button>
    </>
  );
}

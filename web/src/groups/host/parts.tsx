import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { explain } from "../../i18n/problems";
import { Button } from "../../ui/Button";
import { Alert, Field } from "../../ui/Field";
import { useTask } from "../../ui/hooks";
import { Icon, type IconName } from "../../ui/Icon";
import { t } from "./words";

export const longestTitle = 100;

/** A page's heading, with its buttons beside it. */
export function Heading({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="host-heading">
      <h2>{title}</h2>
      <div>{children}</div>
    </div>
  );
}

export function Empty({ icon, text }: { icon: IconName; text: string }) {
  return (
    <div class="host-empty">
      <Icon name={icon} />
      <p>{text}</p>
    </div>
  );
}

/** The first of many rows, and a button for the rest. */
export function useFirst<Row>(rows: Row[], count: number) {
  const [all, setAll] = useState(false);
  const isCut = !all && rows.length > count;
  const showAll = isCut && (
    <Button kind="quiet" onClick={() => setAll(true)}>
      {t().showAll(rows.length)}
    </Button>
  );
  return { shown: isCut ? rows.slice(0, count) : rows, showAll };
}

interface RenameProps {
  label: string;
  name: string;
  onRename(name: string): Promise<unknown>;
}

export function Rename({ label, name, onRename }: RenameProps) {
  const [typed, setTyped] = useState(name);
  const { run, busy, problem } = useTask();
  function submit(event: Event) {
    event.preventDefault();
    run(() => onRename(typed));
  }
  return (
    <form class="field-with-button" onSubmit={submit}>
      <Field
        label={label}
        value={typed}
        onValue={setTyped}
        autocomplete="off"
        spellcheck={false}
        dir="auto"
      />
      <Button type="submit" icon="edit" busy={busy}>
        {t().rename}
      </Button>
      <Alert>{problem && explain(problem)}</Alert>
    </form>
  );
}

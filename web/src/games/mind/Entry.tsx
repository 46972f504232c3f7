import { useRef, useState } from "preact/hooks";
import { language } from "../../i18n/language";
import { explain } from "../../i18n/problems";
import { t as common } from "../../i18n/words";
import { CodeForm } from "../../pages/CodeForm";
import { hostRoom } from "../../pages/host-room";
import { Button, LinkButton } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { useTask } from "../../ui/hooks";
import { Fan } from "./art/Fan";
import { mind } from "./card";
import { DeckChoice } from "./DeckChoice";
import { t } from "./words";

function NewTable() {
  const words = t().entry;
  const [name, setName] = useState("");
  const [lowest, setLowest] = useState(0);
  const { run, busy, problem, setProblem } = useTask();
  const input = useRef<HTMLInputElement>(null);
  const open = (seat: { name?: string }) =>
    run(() => hostRoom({ game: "mind", options: { lowest_card: lowest, seats: 8 }, ...seat }));

  function onSubmit(event: Event) {
    event.preventDefault();
    if (name.trim()) return open({ name });
    setProblem({ code: "empty", message: "" });
    input.current?.focus();
  }

  return (
    <form class="panel stack" onSubmit={onSubmit}>
      <h2>{words.together}</h2>
      <Field
        label={common().join.label}
        value={name}
        onValue={setName}
        inputRef={input}
        error={problem && explain(problem, { empty: common().join.empty })}
        autocomplete="off"
        autocapitalize="words"
        autoCorrect="off"
        enterkeyhint="go"
      />
      <DeckChoice value={lowest} onChange={setLowest} />
      <Button type="submit" kind="primary" big busy={busy}>
        {words.open}
      </Button>
      <Button kind="quiet" icon="projector" onClick={() => open({})}>
        {words.project}
      </Button>
    </form>
  );
}

export function Entry() {
  return (
    <div class="mind-entry">
      <div class="mind-hero">
        <Fan />
        <h1>{mind.name[language.value]}</h1>
        <p>{mind.blurb[language.value]}</p>
        <LinkButton icon="bot" href="mind?alone">
          {t().entry.alone}
        </LinkButton>
      </div>
      <div class="stack">
        <NewTable />
        <div class="panel">
          <CodeForm />
        </div>
      </div>
    </div>
  );
}

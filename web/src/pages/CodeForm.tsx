import { useState } from "preact/hooks";
import { lookUpRoom, tidyCode } from "../connection/api";
import { explain } from "../i18n/problems";
import { t } from "../i18n/words";
import { Button } from "../ui/Button";
import { Alert, Field } from "../ui/Field";
import { useTask } from "../ui/hooks";
import { roomAddress } from "./host-room";
import { navigate } from "./router";

/** People paste a whole invitation link as readily as they type its code. */
const codeIn = (typed: string) => tidyCode(/\/r\/([^/?#]+)/.exec(typed)?.[1] ?? typed);

export function CodeForm() {
  const [typed, setTyped] = useState("");
  const { run, busy, problem, setProblem } = useTask();

  function submit(event: Event) {
    event.preventDefault();
    const code = codeIn(typed);
    if (!/^[A-Z]+$/.test(code)) return setProblem({ code: code ? "no_room" : "empty", message: "" });
    run(async () => navigate(roomAddress((await lookUpRoom(code)).code)));
  }

  return (
    <form class="code-form field-with-button" onSubmit={submit}>
      <Field
        label={t().code.label}
        value={typed}
        onValue={setTyped}
        aria-invalid={problem !== null}
        autocomplete="off"
        autocapitalize="characters"
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="go"
      />
      <Button type="submit" kind="primary" busy={busy}>
        {t().code.submit}
      </Button>
      <Alert>{problem && explain(problem, { empty: t().code.empty })}</Alert>
    </form>
  );
}

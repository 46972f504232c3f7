import { useState } from "preact/hooks";
import type { PasswordQuestion } from "../connection/password";
import { t } from "../i18n/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";

export function PasswordDialog({ wasWrong, answer }: PasswordQuestion) {
  const words = t().password;
  const [password, setPassword] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    answer(password);
  };
  return (
    <Dialog title={words.title} onClose={() => answer(null)}>
      <form class="stack" onSubmit={submit}>
        <Field
          type="password"
          label={words.label}
          hint={words.why}
          error={wasWrong && words.wrong}
          value={password}
          onValue={setPassword}
          autocomplete="current-password"
          autofocus
        />
        <Button type="submit" kind="primary">
          {words.submit}
        </Button>
      </form>
    </Dialog>
  );
}

import { createRoom } from "../../connection/api";
import { groupGame } from "../../connection/visits";
import { explain } from "../../i18n/problems";
import { t as home } from "../../pages/home/words";
import { PasswordFirst } from "../../pages/PasswordFirst";
import { navigate } from "../../pages/router";
import { Button } from "../../ui/Button";
import { Alert, Field, Switch } from "../../ui/Field";
import { useTask } from "../../ui/hooks";
import { Hearth, MemberFrame } from "../member/MemberFrame";
import type { Options } from "../messages";
import { tabAddress } from "./group";
import { useRegister } from "./members/Register";
import { longestTitle } from "./parts";
import { useDraft } from "./use-draft";
import { t } from "./words";

type Kind = "class" | "party";

function StartForm({ kind }: { kind: Kind }) {
  const words = t().kinds[kind];
  const { fields, change, reset } = useDraft(`new-${kind}`, { title: "", pictures: true });
  const register = useRegister("register", t().start.register);
  const { run, busy, problem } = useTask();

  async function start() {
    const options: Options = {
      kind,
      title: fields.title.trim() || words.mine,
      time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    };
    if (kind === "class") {
      options.members = await register.finish();
      options.pictures = fields.pictures;
      if (!options.members) return;
    }
    const { code } = await createRoom({ game: groupGame, options });
    navigate(tabAddress(code, "link"), { replace: true });
    if (kind === "class") register.clear();
    reset();
  }

  function submit(event: Event) {
    event.preventDefault();
    run(start);
  }

  return (
    <form class="panel stack" onSubmit={submit}>
      <Field
        label={words.title}
        placeholder={words.mine}
        value={fields.title}
        onValue={(title) => change({ title })}
        maxLength={longestTitle}
        autocomplete="off"
        dir="auto"
        // Enter here must not make a class before its register has been pasted.
        onKeyDown={(event) => kind === "class" && event.key === "Enter" && event.preventDefault()}
      />
      {kind === "class" && register.picker}
      {kind === "class" && (
        <Switch
          label={t().start.pictures}
          hint={t().start.picturesHint}
          on={fields.pictures}
          onChange={(pictures) => change({ pictures })}
        />
      )}
      <Alert>{problem && explain(problem, t().register.problems)}</Alert>
      <Button type="submit" kind="primary" big busy={busy}>
        {words.create}
      </Button>
    </form>
  );
}

/** The pages at `class` and `party`. */
export function StartPage({ kind }: { kind: Kind }) {
  const { title, blurb } = home().groups[kind];
  return (
    <MemberFrame title={title}>
      <Hearth>
        <h1>{title}</h1>
        <p>{blurb}</p>
      </Hearth>
      <PasswordFirst>
        <div class="shelves host-start">
          <StartForm kind={kind} />
          <aside class="stack">
            <h2>{t().start.how}</h2>
            <ol class="steps stack">
              {t().kinds[kind].steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
            <p>
              <a href="privacy">{t().start.kept}</a>
            </p>
          </aside>
        </div>
      </PasswordFirst>
    </MemberFrame>
  );
}

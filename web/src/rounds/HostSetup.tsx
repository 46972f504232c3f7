import { useState } from "preact/hooks";
import { explain } from "../i18n/problems";
import { hostRoom } from "../pages/host-room";
import { navigate } from "../pages/router";
import { Button } from "../ui/Button";
import { Alert, Field } from "../ui/Field";
import { useTask } from "../ui/hooks";
import type { Drill } from "./drill";
import { Title } from "./Title";
import { t } from "./words";

/** Where a host opens a room, to show on a projector or to play in. */
export function HostSetup({ drill }: { drill: Drill }) {
  const { card, options } = drill;
  const words = t().host;
  const [name, setName] = useState("");
  const { run, busy, problem } = useTask();

  function open(event: Event) {
    event.preventDefault();
    run(async () =>
      hostRoom({ game: card.id, options: await options?.read(), name: name.trim() || undefined }),
    );
  }

  function playAlone() {
    run(async () => {
      const own = await options?.read();
      return own ? hostRoom({ game: card.id, options: own, solo: true }) : navigate(card.paths[0] ?? "");
    });
  }

  return (
    <div class="drill-start">
      <Title drill={drill} />
      <form class="drill-card stack" onSubmit={open}>
        <h2>{words.title}</h2>
        <p>{words.intro}</p>
        {options && <options.Fields />}
        <Field
          label={words.name}
          hint={words.nameHint}
          value={name}
          onValue={setName}
          autocomplete="off"
          autoCorrect="off"
        />
        <Alert>{problem && explain(problem)}</Alert>
        <Button type="submit" kind="primary" big busy={busy}>
          {words.open}
        </Button>
        <Button kind="quiet" icon="play" onClick={playAlone}>
          {words.alone}
        </Button>
      </form>
    </div>
  );
}

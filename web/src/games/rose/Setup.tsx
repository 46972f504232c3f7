import { useState } from "preact/hooks";
import { explain } from "../../i18n/problems";
import { hostRoom } from "../../pages/host-room";
import { Button, LinkButton } from "../../ui/Button";
import { Choices } from "../../ui/Choices";
import { Alert, TextArea } from "../../ui/Field";
import { useTask } from "../../ui/hooks";
import { Rose } from "./art/Rose";
import { t } from "./words";

/** Where a host chooses the words and opens a room. */
export function Setup() {
  const [own, setOwn] = useState(false);
  const [words, setWords] = useState<string[]>([]);
  const { run, busy, problem } = useTask();
  const open = () => run(() => hostRoom({ game: "rose", options: own ? { words } : undefined }));
  const sources = [
    { value: false, label: t().host.builtIn },
    { value: true, label: t().host.own },
  ];

  return (
    <div class="rose-setup">
      <Rose />
      <div class="panel stack">
        <h1>{t().host.title}</h1>
        <p>{t().host.intro}</p>
        <Choices label={t().host.source} options={sources} value={own} onChange={setOwn} />
        {own ? (
          <TextArea label={t().host.yourWords} onValue={(text) => setWords(text.split("\n"))} />
        ) : (
          <p class="soft">{t().inEnglish}</p>
        )}
        <Alert>{problem && explain(problem)}</Alert>
        <Button kind="primary" big busy={busy} onClick={open}>
          {t().host.open}
        </Button>
        <LinkButton kind="quiet" icon="back" href="rose">
          {t().host.alone}
        </LinkButton>
      </div>
    </div>
  );
}

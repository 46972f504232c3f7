import { useState } from "preact/hooks";
import { explain } from "../../i18n/problems";
import { ListDraft, ListPicker } from "../../lists";
import { hostRoom } from "../../pages/host-room";
import { Button, LinkButton } from "../../ui/Button";
import { Choices } from "../../ui/Choices";
import { Alert } from "../../ui/Field";
import { useTask } from "../../ui/hooks";
import { Rose } from "./art/Rose";
import { plainLetter } from "./pattern";
import { t } from "./words";

const draft = new ListDraft("rose");

const warn = (entry: string) => ([...entry].some(plainLetter) ? null : t().host.unguessable);

async function hostOwnWords() {
  const items = await draft.finish();
  if (!items) return;
  await hostRoom({ game: "rose", options: { words: items.map(({ text }) => text) } });
  draft.clear();
}

/** Where a host chooses the words and opens a room. */
export function Setup() {
  const [own, setOwn] = useState(draft.isBegun);
  const { run, busy, problem } = useTask();
  const open = () => run(own ? hostOwnWords : () => hostRoom({ game: "rose" }));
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
          <ListPicker draft={draft} label={t().host.yourWords} count={t().words} warn={warn} />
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

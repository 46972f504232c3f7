import { useState } from "preact/hooks";
import { remembered } from "../../../connection/storage";
import { explain } from "../../../i18n/problems";
import { ListDraft, ListPicker, withClue } from "../../../lists";
import { hostRoom } from "../../../pages/host-room";
import { Button, LinkButton } from "../../../ui/Button";
import { Choices } from "../../../ui/Choices";
import { Alert } from "../../../ui/Field";
import { useTask } from "../../../ui/hooks";
import { Rose } from "../art/Rose";
import { t as game } from "../words";
import { type Chosen, optionsOf, usePreview } from "./chosen";
import { LanguageChoice, ModeChoice } from "./Settings";
import { t } from "./words";

const draft = new ListDraft("rose", "words");
const chosen = remembered<Chosen>("rose/settings", {}, "sessionStorage");

const warn = (entry: string) => (/\p{L}/u.test(entry) ? null : t().unguessable);

async function openRoom(own: boolean, solo?: true) {
  const items = own ? await draft.finish() : undefined;
  if (items === null) return;
  const options = { words: items?.map(withClue), ...optionsOf(chosen.value, own) };
  await hostRoom({ game: "rose", options, solo });
  if (own) draft.clear();
  chosen.value = {};
}

/** Where a host chooses the words and opens a room, or plays them alone. */
export function Setup() {
  const [own, setOwn] = useState(draft.isBegun);
  const { run, busy, problem } = useTask();
  const words = own ? draft.items.value.map(withClue) : [];
  const preview = usePreview(words, chosen.value);
  const isSaidBelow = problem?.message === preview.problem?.message;
  const { mode, strict, small } = chosen.value;
  const sources = [
    { value: false, label: t().builtIn },
    { value: true, label: t().own },
  ];

  return (
    <div class="rose-setup">
      <Rose />
      <div class="panel stack">
        <h1>{game().host.title}</h1>
        <p>{t().intro}</p>
        <Choices label={t().source} options={sources} value={own} onChange={setOwn} />
        {own ? (
          <ListPicker
            draft={draft}
            label={game().host.yourWords}
            hint={t().listHint}
            count={game().words}
            warn={warn}
          />
        ) : (
          <p class="soft">{game().inEnglish}</p>
        )}
        {words.length > 0 && (
          <LanguageChoice
            chosen={chosen}
            preview={isSaidBelow ? { ...preview, problem: undefined } : preview}
          />
        )}
        <details open={(mode ?? strict ?? small) !== undefined}>
          <summary>{t().more}</summary>
          <div class="stack">
            <ModeChoice chosen={chosen} hasList={own} />
          </div>
        </details>
        <Alert>{problem && explain(problem)}</Alert>
        <Button kind="primary" big busy={busy} onClick={() => run(() => openRoom(own))}>
          {t().open}
        </Button>
        {words.length > 0 || mode === "spell" || small ? (
          <Button kind="quiet" icon="person" onClick={() => run(() => openRoom(own, true))}>
            {t().aloneWithThese}
          </Button>
        ) : (
          <LinkButton kind="quiet" icon="back" href="rose">
            {t().alone}
          </LinkButton>
        )}
      </div>
    </div>
  );
}

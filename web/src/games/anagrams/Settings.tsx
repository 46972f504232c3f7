import { remembered } from "../../connection/storage";
import { explain } from "../../i18n/problems";
import type { SettingsProps } from "../../rounds/drill";
import { StartForm, TimeChoice, useStart } from "../../rounds/StartForm";
import { Choices } from "../../ui/Choices";
import { Alert } from "../../ui/Field";
import type { Messages } from "./messages";
import { type Choice, HarderWords, settingOf, usualHunt, usualSpelling } from "./setting";
import { t } from "./words";

const forHunt = remembered("anagrams/setting", usualHunt);
const forSpelling = remembered("anagrams/spelling", usualSpelling);

export function Settings({ room, shared: { lengths, own_groups, spelling } }: SettingsProps<Messages>) {
  const { start, busy, problem } = useStart(room);
  const chosen = spelling ? forSpelling : forHunt;
  // A host's own groups may lack the length that was last played.
  const length = spelling || lengths.includes(chosen.value.length) ? chosen.value.length : (lengths[0] ?? 0);
  const setting = settingOf({ ...chosen.value, length }, !own_groups);
  const choose = (change: Partial<Choice>) => {
    chosen.value = { ...chosen.value, length, ...change };
  };

  return (
    <StartForm
      bests={room.seat.value?.bests.filter((best) => best.setting.vocabulary === setting.vocabulary)}
      setting={setting}
      go={t().play}
      busy={busy}
      onStart={() => start({ type: "start", ...setting })}
    >
      {!spelling && (
        <Choices
          class="drill-chips"
          label={t().length}
          options={lengths.map((value) => ({ value, label: value, spoken: t().letters(value) }))}
          value={length}
          onChange={(length) => choose({ length })}
        />
      )}
      <TimeChoice value={setting.seconds} onChange={(seconds) => choose({ seconds })} />
      {!own_groups && <HarderWords setting={setting} onChange={choose} />}
      {own_groups && !spelling && <p class="field-hint">{t().ownWords}</p>}
      <Alert>{problem && explain(problem)}</Alert>
    </StartForm>
  );
}

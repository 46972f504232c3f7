import { remembered } from "../../connection/storage";
import { explain } from "../../i18n/problems";
import type { SettingsProps } from "../../rounds/drill";
import { StartForm, TimeChoice, useStart } from "../../rounds/StartForm";
import { Choices } from "../../ui/Choices";
import { Alert } from "../../ui/Field";
import type { Messages, Setting } from "./messages";
import { t } from "./words";

const chosen = remembered<Setting>("anagrams/setting", { length: 5, seconds: 60 });

export function Settings({ room, shared: { lengths, own_groups } }: SettingsProps<Messages>) {
  const { start, busy, problem } = useStart(room);
  // A host's own groups may lack the length that was last played.
  const length = lengths.includes(chosen.value.length) ? chosen.value.length : (lengths[0] ?? 0);
  const setting = { ...chosen.value, length };
  const choose = (change: Partial<Setting>) => {
    chosen.value = { ...setting, ...change };
  };

  return (
    <StartForm
      bests={room.seat.value?.bests}
      setting={setting}
      go={t().play}
      busy={busy}
      onStart={() => start({ type: "start", ...setting })}
    >
      <Choices
        class="drill-chips"
        label={t().length}
        options={lengths.map((value) => ({ value, label: value, spoken: t().letters(value) }))}
        value={length}
        onChange={(length) => choose({ length })}
      />
      <TimeChoice value={setting.seconds} onChange={(seconds) => choose({ seconds })} />
      <p class="field-hint">{own_groups ? t().ownWords : t().inEnglish}</p>
      <Alert>{problem && explain(problem)}</Alert>
    </StartForm>
  );
}

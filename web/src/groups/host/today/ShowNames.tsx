import { act } from "../../../pages/act";
import { Switch } from "../../../ui/Field";
import { useNow } from "../../../ui/hooks";
import type { ShowNames as Command } from "../../messages";
import type { GroupProps } from "../group";
import { t } from "../words";

/** It calls for attention while it is off and nobody is here, which is how the first day begins. */
export function ShowNames({ room, shared, host }: GroupProps) {
  const words = t().names;
  const leftMs = (shared.names_shown_until ?? 0) - useNow(room, 5000);
  const asked = room.pending.value
    .filter((command): command is Command => command.type === "show_names")
    .at(-1);
  const isOn = leftMs > 0;
  const isNeeded = !isOn && !host.seats.some(({ online }) => online);
  const hint = isOn ? words.shown(Math.max(1, Math.round(leftMs / 60_000))) : words.hidden;
  return (
    <div class="host-names" data-needed={isNeeded}>
      <Switch
        label={words.show}
        hint={isNeeded ? words.needed : hint}
        on={asked?.on ?? isOn}
        onChange={(on) => act(room, { type: "show_names", on })}
      />
    </div>
  );
}

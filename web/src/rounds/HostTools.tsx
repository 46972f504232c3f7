import { useState } from "preact/hooks";
import type { Room } from "../connection/room";
import type { HostProps } from "../games/game";
import { formatList } from "../i18n/language";
import { act } from "../pages/act";
import { Button, IconButton } from "../ui/Button";
import { Switch } from "../ui/Field";
import { type Drill, isRunning, type RoundMessages } from "./drill";
import { icons } from "./icons";
import { Leaders } from "./Leaders";
import { t } from "./words";

export type DrillHostProps = HostProps<RoundMessages> & { drill: Drill };

interface FinishProps {
  room: Room<RoundMessages>;
  kind?: "quiet";
  iconOnly?: boolean;
}

export function FinishButton({ room, kind, iconOnly }: FinishProps) {
  const busy = room.pending.value.some(({ type }) => type === "finish");
  // If the bell comes first this is refused, which is not worth a message.
  const finish = () => room.send({ type: "finish", round: room.shared.peek().round });
  if (iconOnly) return <IconButton icon={icons.flag} label={t().finish} busy={busy} onClick={finish} />;
  return (
    <Button kind={kind} icon={icons.flag} busy={busy} aria-label={t().finish} onClick={finish}>
      {kind === "quiet" ? t().finishShort : t().finish}
    </Button>
  );
}

export function LeadersSwitch({ room }: { room: Room<RoundMessages> }) {
  const asked = room.pending.value.flatMap((command) => (command.type === "show_leaders" ? command.on : []));
  return (
    <Switch
      label={t().host.showLeaders}
      on={asked.pop() ?? room.shared.value.shows_leaders}
      onChange={(on) => act(room, { type: "show_leaders", on })}
    />
  );
}

/** The controls may be on the projector, so the lowest scores stay hidden until the host asks. */
export function HostTools({ drill, room, shared, host }: DrillHostProps) {
  const [shown, setShown] = useState(false);
  return (
    <>
      <h3>{t().host.rounds}</h3>
      <LeadersSwitch room={room} />
      <div class="row">
        {isRunning(shared) && <FinishButton room={room} />}
        {host.players.length > 0 && (
          <Button icon="eye" aria-expanded={shown} onClick={() => setShown(!shown)}>
            {t().host.allScores}
          </Button>
        )}
        {drill.ClassReview && <drill.ClassReview room={room} />}
      </div>
      {shown && host.players.length > 0 && <Leaders leaders={host.players} />}
      {shown && host.absent.length > 0 && (
        <p class="soft">{t().host.absent(formatList(host.absent.map(({ name }) => name)))}</p>
      )}
    </>
  );
}

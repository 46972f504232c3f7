import type { Room } from "../connection/room";
import { HostLink } from "../pages/HostLink";
import { type Drill, isOnTheClock, isRunning, type RoundMessages } from "./drill";
import { FinishButton } from "./HostTools";
import { t } from "./words";

/** In the top bar, the way to end a round is well away from hurrying thumbs. */
export function BarTools({ drill, room }: { drill: Drill; room: Room<RoundMessages> }) {
  const { host, seat } = room.you.value;
  const { solo, group } = room.info.value;
  if (solo && group) {
    // Homework against the clock is played to the bell.
    const round = room.shared.value;
    return isRunning(round) && !isOnTheClock(round) ? <FinishButton room={room} iconOnly /> : null;
  }
  if (!host || seat === null) return null;
  if (isRunning(room.shared.value)) return <FinishButton room={room} kind="quiet" iconOnly={!solo} />;
  if (!solo) return null;
  return (
    <HostLink kind="quiet" icon="people" path={drill.card.paths[0]}>
      {t().host.title}
    </HostLink>
  );
}

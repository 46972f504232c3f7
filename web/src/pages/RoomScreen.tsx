import { useState } from "preact/hooks";
import type { Problem, RoomFacts } from "../connection/messages";
import { findVisit, forget, forgetRoom } from "../connection/visits";
import { t } from "../i18n/words";
import { toast } from "../ui/Announcer";
import { Door } from "./Door";
import { InRoom } from "./InRoom";
import { route } from "./router";
import { Lost } from "./Trouble";

/** A room of the game on screen: its door, or the room itself once this browser has a token for it. */
export function RoomScreen({ code, facts }: { code: string; facts?: RoomFacts }) {
  const [deleted, setDeleted] = useState(false);
  const visit = findVisit(code, route.value.query.has("guest"));
  if (deleted) return <Lost icon="door" title={t().trouble.deletedTitle} text={t().trouble.deleted} />;
  if (!visit) return <Door code={code} known={facts} />;

  const onEnded = (problem: Problem) => {
    if (problem.code === "no_room") {
      setDeleted(true);
      forgetRoom(code);
    } else {
      toast(t().join.seatLost);
      forget(visit.token);
    }
  };
  return <InRoom key={visit.token} visit={visit} onEnded={onEnded} />;
}

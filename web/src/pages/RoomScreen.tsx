import { useState } from "preact/hooks";
import type { Problem, RoomFacts } from "../connection/messages";
import { forget, forgetRoom } from "../connection/visits";
import { t } from "../i18n/words";
import { toast } from "../ui/Announcer";
import { Door } from "./Door";
import { InRoom } from "./InRoom";
import { joinAsSomeoneElse, whoIsPlaying } from "./players/current";
import { WhoIsPlaying } from "./players/SeatChoices";
import { Lost } from "./Trouble";

/** A room of the game on screen: its door, or the room itself once it is known who is playing. */
export function RoomScreen({ code, facts }: { code: string; facts?: RoomFacts }) {
  const [deleted, setDeleted] = useState(false);
  const visit = whoIsPlaying(code);
  if (deleted) return <Lost icon="door" title={t().trouble.deletedTitle} text={t().trouble.deleted} />;
  if (visit === "unknown") return <WhoIsPlaying code={code} />;
  if (visit === "newcomer") return <Door code={code} known={facts} />;

  const onEnded = (problem: Problem) => {
    if (problem.code === "no_room") {
      setDeleted(true);
      forgetRoom(code);
    } else {
      toast(t().join.seatLost);
      joinAsSomeoneElse();
      forget(visit.token);
    }
  };
  return <InRoom key={visit.token} visit={visit} onEnded={onEnded} />;
}

import { createRoom } from "../connection/api";
import { forget, visits } from "../connection/visits";
import { useLoaded } from "../ui/hooks";
import { useGame } from "./game-context";
import { InRoom } from "./InRoom";
import { NotLoaded } from "./Trouble";

function NewSoloRoom({ game }: { game: string }) {
  const { problem } = useLoaded(() => createRoom({ game, solo: true }), game);
  return <NotLoaded problem={problem} />;
}

/** This browser's own room for the game on screen, made anew if it has none or the old one is gone. */
export function SoloRoom() {
  const { card } = useGame();
  const visit = visits.value.find(({ game, solo, hasOptions }) => solo && !hasOptions && game === card.id);
  if (!visit) return <NewSoloRoom game={card.id} />;
  return <InRoom key={visit.token} visit={visit} onEnded={() => forget(visit.token)} />;
}

import { useState } from "preact/hooks";
import type { Room } from "../../connection/room";
import { t } from "../../i18n/words";
import { Button } from "../../ui/Button";
import { SwitchPlayer } from "./SeatChoices";

/** The player's name in the top bar, since a class's tablets pass from hand to hand. */
export function PlayerButton({ room }: { room: Room }) {
  const [asking, setAsking] = useState(false);
  const { name } = room.you.value;
  if (name === null || room.info.value.solo) return null;
  return (
    <>
      <Button class="player-button" icon="person" onClick={() => setAsking(true)}>
        <bdi data-excerpt>{name}</bdi> <span class="bar-label">{t().player.notYou}</span>
      </Button>
      {asking && <SwitchPlayer code={room.code} onClose={() => setAsking(false)} />}
    </>
  );
}

import { useState } from "preact/hooks";
import type { Room } from "../../connection/room";
import { t as common } from "../../i18n/words";
import { SwitchPlayer } from "../../pages/players/SeatChoices";
import { Button } from "../../ui/Button";
import type { Messages } from "./messages";
import { t } from "./words";

export function NotYou({ room }: { room: Room<Messages> }) {
  const [asking, setAsking] = useState(false);
  const { solo, group, hosted } = room.info.value;
  if (solo || group) return null;
  return (
    <>
      <Button kind="quiet" class="bingo-not-you" onClick={() => setAsking(true)}>
        {common().player.notYou}
      </Button>
      {asking && (
        <SwitchPlayer code={room.code} onClose={() => setAsking(false)}>
          {hosted && <p class="soft">{t().misspelt}</p>}
        </SwitchPlayer>
      )}
    </>
  );
}

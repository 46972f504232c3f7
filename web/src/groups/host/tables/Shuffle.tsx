import { useState } from "preact/hooks";
import type { GameCard } from "../../../games/game";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import type { GroupProps } from "../group";
import { startActivity } from "../requests";
import { Tables } from "./requests";
import { t } from "./words";

const crossing = "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3";

interface ShuffleProps extends Pick<GroupProps, "room"> {
  card: GameCard;
  codes: string[];
  inBar?: boolean;
}

/** Shuffling is starting the same game again. */
export function Shuffle({ room, card, codes, inBar }: ShuffleProps) {
  const [asking, setAsking] = useState(false);

  async function shuffle() {
    const { page } = await card.load();
    const views = await new Tables(room, card.id, codes).look();
    await startActivity(room, { game: card.id, options: page.tables?.optionsLike(views.filter(Boolean)) });
  }

  return (
    <>
      <Button class={inBar ? "room-button" : undefined} icon={crossing} onClick={() => setAsking(true)}>
        <span class={inBar ? "bar-label" : undefined}>{t().shuffle}</span>
      </Button>
      {asking && (
        <Confirm title={t().shuffleTitle} yes={t().shuffle} onYes={shuffle} onClose={() => setAsking(false)}>
          <p>{t().shuffleText}</p>
        </Confirm>
      )}
    </>
  );
}

import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dial } from "./art/Dial";
import { Moon } from "./art/Moon";
import { Places, StartButton } from "./Places";
import type { TableProps } from "./props";
import { Replay } from "./Replay";
import { Reveal } from "./Reveal";
import { Title } from "./Title";
import { t } from "./words";

export function Ending({ room, shared }: TableProps) {
  const [replaying, setReplaying] = useState(false);
  const { level, levels, lives, last } = shared;
  const won = shared.phase === "won";
  const progress = won ? 100 : (100 * (level - 1)) / levels;
  return (
    <div class="mind-lobby mind-ending" data-phase={shared.phase}>
      <div class="mind-hero">
        <div class="mind-emblem">
          <Dial value={progress} />
          <Moon value={progress} />
        </div>
        <Title room={room}>{won ? t().ending.won : t().ending.lost}</Title>
        <p>{won ? t().ending.allCleared(levels, lives) : t().ending.reached(level, levels)}</p>
        {last && (!won || last.turned_over) && <Reveal room={room} shared={shared} last={last} />}
      </div>
      <div class="stack">
        <StartButton room={room} shared={shared} label={shared.blind ? t().blind.again : t().ending.again} />
        <Button icon="eye" onClick={() => setReplaying(true)}>
          {t().replay.open}
        </Button>
        <Places room={room} shared={shared} />
      </div>
      {replaying && <Replay room={room} shared={shared} onClose={() => setReplaying(false)} />}
    </div>
  );
}

import { useEffect, useRef } from "preact/hooks";
import { announce } from "../ui/Announcer";
import { Icon } from "../ui/Icon";
import type { Drill } from "./drill";
import { icons } from "./icons";
import { playRun } from "./sounds";
import { t } from "./words";

/** The mascot runs a step with each point, toward a flag at the player's best. */
export function Track({ drill, score, toBeat }: { drill: Drill; score: number; toBeat: number }) {
  const beaten = toBeat > 0 && score > toBeat;
  const wasBeaten = useRef(beaten);
  useEffect(() => {
    if (!beaten || wasBeaten.current) return;
    wasBeaten.current = true;
    announce(t().newBest);
    playRun([84, 88, 91, 96, 91, 96], 0.07, { volume: 0.09 });
  }, [beaten]);

  const length = Math.max(toBeat || 10, score + 1);
  return (
    <div class="drill-track" style={{ "--runner": score / length, "--flag": toBeat / length }}>
      <div>
        {toBeat > 0 && <Icon name={icons.flag} />}
        <drill.Mascot cheers={score} />
      </div>
      <p data-beaten={beaten}>{beaten ? t().beaten : toBeat > 0 && t().toBeat(toBeat)}</p>
    </div>
  );
}

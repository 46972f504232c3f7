import { language } from "../i18n/language";
import { useWakeLock } from "../ui/hooks";
import { Countdown } from "./Countdown";
import { useRoundClock } from "./clock";
import type { DrillProps } from "./drill";
import { Score } from "./Score";
import { Stopwatch } from "./Stopwatch";
import { Track } from "./Track";
import { t } from "./words";

export function PlayPage({ drill, ...views }: DrillProps) {
  const { room, shared, seat } = views;
  const clock = useRoundClock(room, shared);
  const score = drill.score?.(views) ?? seat.score;
  const open = clock.secondsLeft !== 0;
  useWakeLock();

  return (
    <div class="drill-play">
      <h1 class="sr-only">{drill.card.name[language.value]}</h1>
      {clock.countdown > 0 ? (
        <Countdown drill={drill} shared={shared} count={clock.countdown} />
      ) : (
        <>
          <div class="drill-dashboard">
            <Score score={score} />
            <Track drill={drill} score={score} toBeat={seat.to_beat} />
            <Stopwatch clock={clock} />
          </div>
          <drill.Board {...views} open={open} />
          {!open && <p class="drill-bell">{t().timeIsUp}</p>}
        </>
      )}
    </div>
  );
}

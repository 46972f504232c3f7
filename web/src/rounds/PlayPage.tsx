import { useMemo } from "preact/hooks";
import { language } from "../i18n/language";
import { useLasting, useWakeLock } from "../ui/hooks";
import { Bell } from "./Bell";
import { Countdown } from "./Countdown";
import { useRoundClock } from "./clock";
import type { DrillProps } from "./drill";
import { unsentAnswers } from "./moves";
import { Score } from "./Score";
import { Stopwatch } from "./Stopwatch";
import { QuestionsLeft } from "./Tallies";
import { Track } from "./Track";

// The server waits half a second after the bell, so an answer that is still unjudged by now is held up.
const heldUpAfterMs = 1000;

export function PlayPage(props: DrillProps) {
  const { drill, ...views } = props;
  const { room, shared, seat } = views;
  const clock = useRoundClock(room, shared);
  const open = clock.secondsLeft !== 0;
  const unsent = open ? 0 : unsentAnswers(props, shared.round);
  const isHeldUp = useLasting(unsent > 0, heldUpAfterMs) || (unsent > 0 && !room.online.value);
  const score = isHeldUp ? seat.score : (drill.score?.(views) ?? seat.score);
  useWakeLock();
  // A tick of the clock does not draw these again, so it cannot hold up a tap.
  const track = useMemo(
    () => <Track drill={drill} score={score} toBeat={seat.to_beat} />,
    [score, seat.to_beat],
  );
  const board = useMemo(() => <drill.Board {...views} open={open} />, [room, shared, seat, open]);

  return (
    <div class="drill-play" data-begun={clock.countdown === 0}>
      <h1 class="sr-only">{drill.card.name[language.value]}</h1>
      {clock.countdown > 0 ? (
        <Countdown drill={drill} shared={shared} count={clock.countdown} />
      ) : (
        <>
          <div class="drill-dashboard">
            <Score score={score} />
            {track}
            {shared.setting?.count && shared.ends_at === null ? (
              <QuestionsLeft count={shared.setting.count} done={drill.questionsDone?.(views) ?? score} />
            ) : (
              <Stopwatch clock={clock} />
            )}
          </div>
          {board}
          {!open && <Bell unsent={isHeldUp ? unsent : 0} />}
        </>
      )}
    </div>
  );
}

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { toast } from "../ui/Announcer";
import { type DrillProps, isRunning } from "./drill";
import { GameOver } from "./GameOver";
import { lateAnswers, unsentAnswers } from "./moves";
import { PlayPage } from "./PlayPage";
import { useResults } from "./results";
import { StartPage } from "./StartPage";
import { t } from "./words";

/** Someone who comes back during the next round never sees the last one's result, so they are told here. */
function useNewsOfLastRound(props: DrillProps) {
  const { round, phase } = props.shared;
  const lastSeenOver = useRef(0);
  if (phase === "over") lastSeenOver.current = round;
  const isDue = lastSeenOver.current !== round - 1 && unsentAnswers(props, round - 1) === 0;
  const late = isDue && phase !== "over" ? lateAnswers(props, round - 1) : 0;
  useEffect(() => {
    if (late > 0) toast(t().lateLastRound(late));
  }, [late]);
}

/** A player's three pages: start, play and game over. */
export function Player(props: DrillProps) {
  const { room, shared, seat } = props;
  const results = useResults(room, shared);
  useNewsOfLastRound(props);
  const running = isRunning(shared);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [running, results.shown]);

  if (running) return <PlayPage key={shared.round} {...props} />;
  if (results.shown && seat.in_round && !seat.absent) return <GameOver {...props} onAgain={results.close} />;
  return <StartPage {...props} />;
}

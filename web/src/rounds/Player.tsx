import { useLayoutEffect } from "preact/hooks";
import { type DrillProps, isRunning } from "./drill";
import { GameOver } from "./GameOver";
import { PlayPage } from "./PlayPage";
import { useResults } from "./results";
import { StartPage } from "./StartPage";

/** A player's three pages: start, play and game over. */
export function Player(props: DrillProps) {
  const { room, shared, seat } = props;
  const results = useResults(room, shared);
  const running = isRunning(shared);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [running, results.shown]);

  if (running) return <PlayPage key={shared.round} {...props} />;
  if (results.shown && seat.in_round) return <GameOver {...props} onAgain={results.close} />;
  return <StartPage {...props} />;
}

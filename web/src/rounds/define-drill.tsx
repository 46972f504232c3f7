import { defineGame, type GamePage } from "../games/game";
import { route } from "../pages/router";
import { SoloRoom } from "../pages/SoloRoom";
import { BarTools } from "./BarTools";
import { type Drill, isOnTheClock, isRunning, type RoundMessages, type RoundViews } from "./drill";
import { HostSetup } from "./HostSetup";
import { HostTools } from "./HostTools";
import { Player } from "./Player";
import { finaleIsShown, Projector } from "./Projector";
import { StartScreen, startScreenPath } from "./StartScreen";
import { t } from "./words";
import "./styles/look.css";
import "./styles/start.css";
import "./styles/play.css";
import "./styles/over.css";
import "./styles/leaders.css";
import "./styles/projector.css";

/** Makes a whole game's page of a drill's own parts. */
export function defineDrill<M extends RoundViews>(own: Drill<M>): GamePage {
  // The shared screens read only what all drills have, and hand the rest back to the drill's own parts.
  const drill = own as unknown as Drill;

  return defineGame<RoundMessages>({
    Entry({ path }) {
      if (path === startScreenPath && drill.startScreen) return <StartScreen cards={drill.startScreen} />;
      return route.value.query.has("host") ? <HostSetup drill={drill} /> : <SoloRoom />;
    },
    Player: (props) => <Player drill={drill} {...props} />,
    Projector: (props) => <Projector drill={drill} {...props} />,
    HostTools: (props) => <HostTools drill={drill} {...props} />,
    Tools: ({ room }) => room && <BarTools drill={drill} room={room} />,
    Backdrop: () =>
      route.value.path === startScreenPath ? <div class="drill-sunburst" /> : <drill.Scenery />,
    problems: () => ({ ...t().problems, ...drill.problems() }),
    exports: ["csv", "json"],
    offlineWarning: ({ shared, seat }) => (seat.value && isRunning(shared.value) ? t().offline : null),
    isOnTheClock,
    isUnderWay: (shared) => isRunning(shared) || finaleIsShown.value,
  });
}

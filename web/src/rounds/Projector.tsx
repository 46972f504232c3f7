import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { formatList } from "../i18n/language";
import { Results } from "../pages/host/Results";
import { announce } from "../ui/Announcer";
import { Button } from "../ui/Button";
import { celebrate } from "../ui/confetti";
import { Countdown, describeRound } from "./Countdown";
import { useRoundClock } from "./clock";
import { isRunning } from "./drill";
import { type DrillHostProps, FinishButton, LeadersSwitch } from "./HostTools";
import { Honoured } from "./Leaders";
import { Podium } from "./Podium";
import { useResults } from "./results";
import { Stopwatch } from "./Stopwatch";
import { sounds } from "./sounds";
import { Finishers } from "./Tallies";
import { t } from "./words";

/** The podium wants as much of the screen as the race had. */
export const finaleIsShown = signal(false);

function Lobby({ drill, room, shared }: DrillHostProps) {
  return (
    <div class="drill-hall drill-hall-lobby">
      <div class="drill-title">
        <drill.Mascot />
        <p>{drill.howToPlay(shared)}</p>
      </div>
      <section class="drill-card stack">
        <h2>{t().round(shared.round + 1)}</h2>
        <drill.Settings room={room} shared={shared} />
        <LeadersSwitch room={room} />
      </section>
    </div>
  );
}

function Race({ drill, room, shared }: DrillHostProps) {
  const clock = useRoundClock(room, shared);
  const { leaders, honoured, shows_leaders } = shared;
  if (clock.countdown > 0) return <Countdown drill={drill} shared={shared} count={clock.countdown} />;
  return (
    <div class="drill-hall drill-hall-race" data-leaders={shows_leaders}>
      <div class="drill-hall-clock">
        <h2>{describeRound(drill, shared)}</h2>
        {shared.finished && shared.ends_at === null ? (
          <Finishers {...shared.finished} />
        ) : (
          <Stopwatch clock={clock} />
        )}
        <drill.Mascot cheers={leaders[0]?.score} />
      </div>
      {shows_leaders && (
        <section class="drill-card stack">
          <h2>{t().leaders}</h2>
          {honoured > 0 ? (
            <Honoured shared={shared} />
          ) : (
            <p>{leaders.length > 0 ? t().host.noScore : t().host.nobody}</p>
          )}
        </section>
      )}
      <div class="row drill-hall-tools">
        <LeadersSwitch room={room} />
        <FinishButton room={room} />
      </div>
    </div>
  );
}

function Finale({ drill, room, shared, host, onAgain }: DrillHostProps & { onAgain(): void }) {
  const leaders = host.players.slice(0, shared.honoured);
  const total = host.players.reduce((sum, { score }) => sum + score, 0);
  const headline = total > 0 ? t().host.together(total) : t().keepTrying;
  useLayoutEffect(() => {
    finaleIsShown.value = true;
    return () => {
      finaleIsShown.value = false;
    };
  }, []);
  useEffect(() => {
    const winners = leaders.filter(({ score }) => score === leaders[0]?.score);
    const first = winners.length > 0 ? t().host.first(formatList(winners.map(({ name }) => name))) : "";
    announce(`${headline} ${first}`);
    if (total === 0) return;
    celebrate();
    sounds.fanfare();
  }, []);

  return (
    <section class="drill-card drill-finale">
      <header>
        <drill.Mascot cheers={total} />
        <div>
          <h2>{headline}</h2>
          <p class="soft">
            {t().round(shared.round)} · {describeRound(drill, shared)}
          </p>
        </div>
      </header>
      {leaders.length > 0 && <Podium leaders={leaders} />}
      <div class="row">
        <Button kind="primary" big icon="play" onClick={onAgain}>
          {t().playAgain}
        </Button>
        {drill.ClassReview && <drill.ClassReview room={room} />}
        <Results room={room} />
      </div>
    </section>
  );
}

/** A round as the whole class sees it: the choices, the race, then the podium. */
export function Projector(props: DrillHostProps) {
  const results = useResults(props.room, props.shared);
  if (isRunning(props.shared)) return <Race {...props} />;
  return results.shown ? <Finale {...props} onAgain={results.close} /> : <Lobby {...props} />;
}

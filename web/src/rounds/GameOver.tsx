import { useEffect } from "preact/hooks";
import { useGame } from "../pages/game-context";
import { announce } from "../ui/Announcer";
import { Button, LinkButton } from "../ui/Button";
import { celebrate } from "../ui/confetti";
import { Alert } from "../ui/Field";
import { Icon } from "../ui/Icon";
import { describeRound } from "./Countdown";
import type { DrillProps, RoundMessages } from "./drill";
import { HomeworkStart } from "./HomeworkStart";
import { icons } from "./icons";
import { useFirstFocus } from "./keyboard";
import { Honoured } from "./Leaders";
import { lateAnswers } from "./moves";
import { Score } from "./Score";
import { startScreenPath } from "./StartScreen";
import { sounds } from "./sounds";
import { t } from "./words";

function verdict({ score, to_beat }: RoundMessages["seat"]): string {
  if (score > to_beat) return to_beat > 0 ? t().oldBest(to_beat) : t().firstBest;
  if (score === 0) return t().keepTrying;
  return score === to_beat ? t().equalled : t().yourBest(to_beat);
}

export function GameOver({ onAgain, ...props }: DrillProps & { onAgain(): void }) {
  const { drill, ...views } = props;
  const { room, shared, seat } = views;
  const late = lateAnswers(props, shared.round);
  const { group } = useGame();
  // Only the host starts a round, so a guest has no hurry and reads the review first.
  const mustWait = !room.you.value.host && !group?.homework;
  const isBest = seat.score > seat.to_beat;
  // Not a button, or the Enter meant for one last answer would skip this page.
  const heading = useFirstFocus<HTMLHeadingElement>();
  useEffect(() => {
    announce(`${t().scored(seat.score)} ${isBest ? t().newBest : ""} ${verdict(seat)}`);
    if (isBest) celebrate();
    (isBest ? sounds.fanfare : sounds.over)();
  }, []);

  const waysOn = (
    <>
      {group?.homework ? (
        <HomeworkStart room={room} homework={group.homework} go={t().playAgain} />
      ) : mustWait ? (
        <Button onClick={onAgain}>{t().awaitNextRound}</Button>
      ) : (
        <Button kind="primary" big icon="play" onClick={onAgain}>
          {t().playAgain}
        </Button>
      )}
      {!group && (
        <LinkButton icon="back" href={startScreenPath}>
          {t().backToStart}
        </LinkButton>
      )}
    </>
  );

  return (
    <div class="drill-over">
      <section class="drill-card drill-result" data-best={isBest}>
        <h1 ref={heading} tabIndex={-1}>
          {t().gameOver}
        </h1>
        <p class="soft">{describeRound(drill, shared)}</p>
        <div class="drill-prize">
          <drill.Mascot cheers={seat.score} />
          <Score score={seat.score} />
        </div>
        {isBest && (
          <p class="drill-ribbon">
            <Icon name={icons.trophy} /> {t().newBest}
          </p>
        )}
        <p>{verdict(seat)}</p>
        <Alert>{late > 0 && t().late(late)}</Alert>
        {!mustWait && waysOn}
      </section>
      <div class="stack">
        <drill.Review {...views} />
        {!room.info.value.solo && shared.honoured > 0 && (
          <section class="drill-card stack">
            <h2>{t().leaders}</h2>
            <Honoured shared={shared} you={room.you.value.name} />
          </section>
        )}
        {mustWait && <div class="drill-card drill-ways-on">{waysOn}</div>}
      </div>
    </div>
  );
}

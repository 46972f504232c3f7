import { useGame } from "../pages/game-context";
import { Invitation } from "../pages/Invitation";
import { LinkButton } from "../ui/Button";
import { Waiting } from "../ui/Notice";
import type { DrillProps } from "./drill";
import { HomeworkStart } from "./HomeworkStart";
import { startScreenPath } from "./StartScreen";
import { Title } from "./Title";
import { t } from "./words";

/** The host, alone or not, chooses the next round here, and a guest waits for it. */
function NextRound({ drill, room, shared }: DrillProps) {
  const { host, name } = room.you.value;
  const { solo, players } = room.info.value;
  return (
    <>
      {!solo && (
        <div class="drill-lobby">
          <h2>{t().youAreIn(name ?? "")}</h2>
          <p class="soft">
            {t().playersHere(players)} {!host && drill.note?.(shared)}
          </p>
        </div>
      )}
      {host ? <drill.Settings room={room} shared={shared} /> : <Waiting text={t().waitForHost} />}
      {host && !solo && <Invitation room={room} />}
      {solo && (
        <LinkButton kind="quiet" icon="back" href={startScreenPath}>
          {t().backToStart}
        </LinkButton>
      )}
    </>
  );
}

export function StartPage(props: DrillProps) {
  const homework = useGame().group?.homework;
  return (
    <div class="drill-start">
      <Title drill={props.drill} shared={props.shared} />
      <div class="drill-card stack">
        {homework ? (
          <HomeworkStart room={props.room} homework={homework} go={t().startHomework} />
        ) : (
          <NextRound {...props} />
        )}
      </div>
    </div>
  );
}

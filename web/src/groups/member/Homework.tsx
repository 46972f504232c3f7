import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PlayerProps } from "../../games/game";
import { useGame } from "../../pages/game-context";
import { toast } from "../../ui/Announcer";
import { Button } from "../../ui/Button";
import { celebrate } from "../../ui/confetti";
import { useLasting } from "../../ui/hooks";
import { Notice } from "../../ui/Notice";
import { GroupRoom } from "../GroupRoom";
import type { Messages } from "../messages";
import { type Assignment, isDone, Stars } from "./Assignments";
import { MemberFrame } from "./MemberFrame";
import { ParlourButton } from "./Parlour";
import { t } from "./words";

// After a reload, the homework's room has this long to show that a round is running.
const openingMs = 1500;

/** Leaves for the host's game, but not while a clock is running: all else is kept as it stands. */
function GiveWay({ leave }: { leave(): void }) {
  const words = t().homework;
  const { page, room } = useGame();
  const willNotOpen = useLasting(!room.value, openingMs);
  const mustWait = room.value ? page.isOnTheClock?.(room.value.shared.value) : !willNotOpen;
  useEffect(() => {
    if (!mustWait) leave();
    if (room.value) toast(mustWait ? words.finishFirst : words.kept);
  }, [mustWait, room.value]);
  return null;
}

function useCheersWhenDone(assignment?: Assignment) {
  const done = assignment && isDone(assignment);
  const wasDone = useRef(done);
  useEffect(() => {
    if (done && !wasDone.current) {
      toast(t().homework.wellDone);
      celebrate();
    }
    wasDone.current = done;
  }, [done]);
}

interface HomeworkProps extends PlayerProps<Messages> {
  id: number;
  /** The host's game is waiting for this member. */
  isCalled: boolean;
  tools: ComponentChildren;
  leave(): void;
}

/** One piece of homework, in its game. */
export function Homework({ room, shared, seat, id, isCalled, tools, leave }: HomeworkProps) {
  const words = t().homework;
  const assignment = seat.assignments.find((each) => each.id === id);
  useCheersWhenDone(assignment);
  useEffect(() => {
    if (isCalled && !assignment) leave();
  }, [isCalled, assignment]);

  const back = (
    <Button kind={!assignment || isDone(assignment) ? "primary" : "plain"} icon="back" onClick={leave}>
      {words.back}
    </Button>
  );
  if (!assignment) {
    return (
      <MemberFrame title={shared.title} tools={tools}>
        <Notice icon="check" title={words.withdrawnTitle} text={words.withdrawn}>
          {back}
        </Notice>
      </MemberFrame>
    );
  }

  const count = `${Math.min(assignment.done, assignment.times)}/${assignment.times}`;
  const progress = (
    <div class="homework-progress">
      <p dir="auto">{assignment.title}</p>
      <Stars assignment={assignment} />
    </div>
  );
  return (
    <GroupRoom
      group={room}
      game={assignment.game}
      assignment={id}
      lead={<ParlourButton label={`${words.back} (${count})`} count={count} onClick={leave} />}
      tools={tools}
      homework={{ progress, back, isDone: isDone(assignment) }}
    >
      {isCalled && <GiveWay leave={leave} />}
    </GroupRoom>
  );
}

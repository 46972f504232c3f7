import { useLayoutEffect } from "preact/hooks";
import { remembered } from "../../connection/storage";
import { tagOf } from "../../connection/visits";
import type { PlayerProps } from "../../games/game";
import { navigate, route } from "../../pages/router";
import { useLoaded } from "../../ui/hooks";
import { GroupRoom } from "../GroupRoom";
import type { Messages } from "../messages";
import { isDone } from "./Assignments";
import { Homework } from "./Homework";
import { NextPlayer } from "./NextPlayer";
import { Parlour, ParlourButton } from "./Parlour";
import { keepDoorOpen, memberAddress } from "./session";
import { t } from "./words";

// A host may leave a game open all evening, so a member may step out of it. The next game calls them again.
const steppedOutOf = remembered<string | null>("stepped-out", null, "sessionStorage");

/** Wherever a member should be: in the host's game, at their homework, or in the parlour. */
export function MemberScreen(props: PlayerProps<Messages>) {
  const { room, shared, seat } = props;
  useLoaded(async () => shared.has_register && keepDoorOpen(room, shared.title), room.token);

  const { current } = seat;
  const call = current && `${tagOf(room.token)} ${current.code}`;
  const isCalled = current !== null && steppedOutOf.value !== call;
  const homework = route.value.query.get("homework");
  const tools = <NextPlayer code={room.code} asksFirst={!shared.has_register} />;
  const place = homework ?? (isCalled ? call : null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [place]);

  if (homework !== null) {
    const leave = () => navigate(memberAddress(room.code), { replace: true });
    return (
      <Homework
        key={homework}
        {...props}
        id={Number(homework)}
        isCalled={isCalled}
        tools={tools}
        leave={leave}
      />
    );
  }
  if (isCalled) {
    const toDo = seat.assignments.filter((assignment) => !isDone(assignment)).length;
    const stepOut = () => {
      steppedOutOf.value = call;
    };
    const lead = (
      <ParlourButton
        label={t().parlour.stepOut(toDo)}
        count={toDo > 0 ? String(toDo) : ""}
        onClick={stepOut}
      />
    );
    return (
      <GroupRoom
        group={room}
        game={current.game}
        code={current.code}
        table={current.table}
        lead={lead}
        tools={tools}
      />
    );
  }
  const rejoin = () => {
    steppedOutOf.value = null;
  };
  return <Parlour {...props} tools={tools} onRejoin={rejoin} />;
}

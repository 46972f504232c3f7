import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { hostOf, memberOf } from "../connection/group-visits";
import type { Problem } from "../connection/messages";
import type { Room } from "../connection/room";
import { amend, followOtherTabs, forget, forgetRoom, tagOf, type Visit } from "../connection/visits";
import { t as common } from "../i18n/words";
import { route } from "../pages/router";
import { AllGames, Lost, Unreachable } from "../pages/Trouble";
import { useConnection } from "../pages/use-connection";
import { Button } from "../ui/Button";
import { Frame } from "../ui/Frame";
import { lazily } from "../ui/lazily";
import { Notice, Waiting } from "../ui/Notice";
import { Door } from "./member/Door";
import { MemberFrame } from "./member/MemberFrame";
import { MemberScreen } from "./member/MemberScreen";
import { NextPlayer } from "./member/NextPlayer";
import type { Messages } from "./messages";
import { Renewal, renewal } from "./Renewal";
import { t } from "./words";
import "./problems";

const HostScreen = lazily(async () => (await import("./host/HostScreen")).HostScreen);
export const StartPage = lazily(async () => (await import("./host/StartPage")).StartPage);
export const Desk = lazily(async () => (await import("./desk/Desk")).Desk);

function OpenGroup({ room }: { room: Room<Messages> }) {
  const shared = room.shared.value;
  const [host, seat] = [room.host.value, room.seat.value];
  const { name } = room.you.value;
  useLayoutEffect(
    () => amend(room.token, { name, title: shared.title, at: Date.now() }),
    [name, shared.title],
  );
  if (host) return <HostScreen room={room} shared={shared} host={host} />;
  return seat && <MemberScreen room={room} shared={shared} seat={seat} />;
}

/** Stays connected to a group and shows it. Give it the token as its key. */
function InGroup({ visit, onEnded }: { visit: Visit; onEnded(problem: Problem): void }) {
  const { room, ended, unreachable } = useConnection<Messages>(visit);
  const isRemoved = ended?.code === "removed";
  useEffect(() => {
    if (ended && !isRemoved) onEnded(ended);
  }, [ended]);

  if (room && !ended) return <OpenGroup room={room} />;
  const words = common().trouble;
  const waiting = unreachable ? <Unreachable /> : <Waiting />;
  return (
    <MemberFrame title={visit.title} tools={!visit.host && <NextPlayer code={visit.code} />}>
      {isRemoved ? (
        <Notice icon="door" title={words.removedTitle} text={words.removed(visit.name ?? "")} />
      ) : (
        waiting
      )}
    </MemberFrame>
  );
}

/** The host's browser opens the host's screen, unless it has come as a member. */
function whoIsHere(code: string): Visit | undefined {
  const { player, query } = route.value;
  const member = memberOf(code);
  const asMember = query.has("guest") || (member && tagOf(member.token) === player);
  return asMember ? member : (hostOf(code) ?? member);
}

/** The page at `r/CODE` of a group: its door, the host's screen, or a member's. */
export function GroupPage({ code }: { code: string }) {
  const [lost, setLost] = useState<"group" | "host" | "member" | null>(null);
  const visit = whoIsHere(code);
  // Next player in one tab signs the member out of all.
  useEffect(followOtherTabs, []);
  useLayoutEffect(() => {
    if (visit) setLost(null);
  }, [visit?.token]);

  if (renewal.value?.code === code) return <Renewal asked={renewal.value} />;
  if (visit) {
    const onEnded = (problem: Problem) => {
      const isGone = problem.code === "no_room";
      setLost(isGone ? "group" : visit.host ? "host" : "member");
      if (isGone) forgetRoom(code);
      else forget(visit.token);
    };
    return <InGroup key={visit.token} visit={visit} onEnded={onEnded} />;
  }
  if (lost === null || lost === "member") return <Door code={code} wasSignedOut={lost === "member"} />;
  return (
    <Frame>
      {lost === "group" ? (
        <Lost icon="door" title={common().trouble.deletedTitle} text={common().trouble.deleted} />
      ) : (
        <Notice icon="key" title={t().replaced.title} text={t().replaced.text}>
          <Button onClick={() => setLost(null)}>{t().replaced.asMember}</Button>
          <AllGames />
        </Notice>
      )}
    </Frame>
  );
}

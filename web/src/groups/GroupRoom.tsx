import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { roomPath } from "../connection/backend";
import { forgetRoomToken, rememberRoom, roomsOf } from "../connection/group-visits";
import { mayPass, request } from "../connection/http";
import type { Problem } from "../connection/messages";
import type { Room } from "../connection/room";
import type { Visit } from "../connection/visits";
import { games } from "../games";
import { explain } from "../i18n/problems";
import { GameFrame } from "../pages/GameFrame";
import type { InGroup } from "../pages/game-context";
import { InRoom } from "../pages/InRoom";
import { Crashed, NotLoaded } from "../pages/Trouble";
import { Frame } from "../ui/Frame";
import { useLoaded } from "../ui/hooks";
import { Notice } from "../ui/Notice";
import type { DoorView, Messages } from "./messages";
import { t } from "./words";

/** An activity's room by its code, or a member's own room for a piece of homework. */
type Place = { code: string; assignment?: never } | { code?: never; assignment: number };

type GroupRoomProps = Place &
  InGroup & {
    group: Room<Messages>;
    game: string;
    /** Drawn inside the game's frame, whether or not the room has opened. */
    children?: ComponentChildren;
  };

// A seat may come free, or the host may unlock the room.
const knockAgainMs = 4000;

/** The token is kept, so that after a reload the same one sends the moves that it had left. */
export async function enter({
  group,
  game,
  code,
  assignment,
}: Omit<GroupRoomProps, keyof InGroup>): Promise<Visit> {
  const isKept = (room: Visit) => (code ? room.code === code : room.assignment === assignment);
  const kept = roomsOf(group.token).find(isKept);
  if (kept) return kept;
  const path = code ? roomPath(code, "/seats") : roomPath(group.code, `/assignments/${assignment}/room`);
  const given = await request<Pick<Visit, "code" | "token">>("POST", path, { token: group.token, json: {} });
  const room = {
    ...group.you.peek(),
    code: code ?? given.code,
    token: given.token,
    game,
    solo: !code,
    assignment,
    at: Date.now(),
  };
  rememberRoom(group.token, room);
  return room;
}

async function memberNames({ code, token }: Room<Messages>): Promise<string[]> {
  const { door } = await request<{ door: DoorView }>("GET", roomPath(code), { token });
  return door.members?.map(({ name }) => name) ?? [];
}

function ShutOut({ problem }: { problem?: Problem }) {
  // If the group's own token has ended, the group's page is about to say so.
  if (problem?.code === "bad_token" || problem?.code === "members_only") return <NotLoaded />;
  if (!problem || mayPass(problem)) return <NotLoaded problem={problem} />;
  const { code } = problem;
  const words = t().shutOut;
  if (code === "room_full" || code === "already_started" || code === "no_room")
    return <Notice icon="people" {...words[code]} />;
  return <Notice icon="lock" title={words.refused} text={explain(problem)} />;
}

function Entered(props: GroupRoomProps) {
  const { group, game, lead, tools, homework, controls, table, children } = props;
  const [tokensLost, setTokensLost] = useState(0);
  const { value: visit, problem } = useLoaded(
    () => enter(props),
    tokensLost,
    (loaded) => loaded.problem && knockAgainMs,
  );
  const enterAgain = ({ token }: Visit) => {
    forgetRoomToken(group.token, token);
    setTokensLost(tokensLost + 1);
  };

  const card = games.find(({ id }) => id === game);
  // The server has been given a new game since this page was loaded.
  if (!card) {
    return (
      <Frame lead={lead} tools={tools}>
        <Crashed />
      </Frame>
    );
  }
  return (
    <GameFrame
      card={card}
      group={{ lead, tools, homework, controls, table, memberNames: () => memberNames(group) }}
    >
      {visit ? (
        <InRoom key={visit.token} visit={visit} onEnded={() => enterAgain(visit)} />
      ) : (
        <ShutOut problem={problem} />
      )}
      {children}
    </GameFrame>
  );
}

/** The whole screen of one of a group's rooms, for a member or for the host, at the group's own address. */
export function GroupRoom(props: GroupRoomProps) {
  return <Entered key={props.code ?? props.assignment} {...props} />;
}

import { roomPath } from "../../connection/backend";
import { abandon, unsentBy } from "../../connection/connections";
import { doorOf, hostOf, roomsOf } from "../../connection/group-visits";
import { request } from "../../connection/http";
import type { Joined, RoomFacts } from "../../connection/messages";
import { forget, groupGame, remember, tagOf, type Visit } from "../../connection/visits";
import { roomAddress } from "../../pages/host-room";
import { playAs } from "../../pages/players/current";
import { navigate } from "../../pages/router";
import type { Messages } from "../messages";

export type DoorFacts = RoomFacts & { door: Messages["door"] };

const inGroup = { game: groupGame, host: false, solo: false };

/** Where a member is, on a device that may be the host's too. */
export function memberAddress(code: string, homework?: number): string {
  const address = roomAddress(code, hostOf(code) !== undefined);
  return homework === undefined
    ? address
    : `${address}${address.includes("?") ? "&" : "?"}homework=${homework}`;
}

/** Asks at the door as a device that is already in the group. One whose token has ended counts as a stranger. */
function knock<T>(method: string, code: string, rest: string, json?: object): Promise<T> {
  return request<T>(method, roomPath(code, rest), { token: (hostOf(code) ?? doorOf(code))?.token, json });
}

export const lookAtDoor = (code: string) => knock<DoorFacts>("GET", code, "");

/** It is never sent twice by itself, since each wrong try counts against the name. */
export async function signIn(code: string, seat: number, pictures?: number[]) {
  const joined = await knock<Joined>("POST", code, "/seats", { seat, pictures });
  remember({ ...inGroup, ...joined, code });
  playAs(joined.token);
}

/** Leaves the device a token for the next player, once for each sign-in. */
export async function keepDoorOpen({ code, token }: Pick<Visit, "code" | "token">, title: string) {
  const askedBy = tagOf(token);
  if (doorOf(code)?.askedBy === askedBy) return;
  const door = await request<{ token: string }>("POST", roomPath(code, "/door"), { token, json: {} });
  remember({ ...inGroup, code, token: door.token, name: null, seat: null, title, askedBy });
}

const tokensOf = (member: Visit) => [member, ...roomsOf(member.token)].map(({ token }) => token);

export const unsentMoves = (member: Visit) => unsentBy(tokensOf(member));

/** Throws away all that could open this member's seats, and shows the door. */
export function signOut(member: Visit) {
  abandon(tokensOf(member));
  forget(member.token);
  navigate(memberAddress(member.code), { replace: true, player: null });
}

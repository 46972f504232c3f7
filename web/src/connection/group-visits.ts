import { amend, groupGame, type Visit, visits } from "./visits";

// A device holds up to three tokens of a group: the host's, one member's, and one that only opens the door.

const visitsTo = (code: string) =>
  visits.value.filter((visit) => visit.game === groupGame && visit.code === code);

export const hostOf = (code: string) => visitsTo(code).find(({ host }) => host);

export const memberOf = (code: string) => visitsTo(code).find(({ host, name }) => !host && name !== null);

export const doorOf = (code: string) => visitsTo(code).find(({ host, name }) => !host && name === null);

/** The rooms that a group's token has opened on this device, the newest first. */
export const roomsOf = (token: string) => visits.peek().find((visit) => visit.token === token)?.rooms ?? [];

const roomsKept = 20;

export function rememberRoom(groupToken: string, room: Visit) {
  amend(groupToken, { rooms: [room, ...roomsOf(groupToken)].slice(0, roomsKept) });
}

export function forgetRoomToken(groupToken: string, roomToken: string) {
  amend(groupToken, { rooms: roomsOf(groupToken).filter(({ token }) => token !== roomToken) });
}

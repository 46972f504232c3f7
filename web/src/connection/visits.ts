import { signal } from "@preact/signals";
import { load, save } from "./storage";

/** A room that this browser has been in. It may hold several for one room: as its host, and one for each guest. */
export interface Visit {
  code: string;
  game: string;
  token: string;
  host: boolean;
  solo: boolean;
  /** A solo room with a list or settings of its own. It has a room's address, and leaves the game's to the usual one. */
  hasOptions?: boolean;
  name: string | null;
  /** Missing from what version 1.0 stored. */
  seat?: number | null;
  at: number;
  /** A group's name. */
  title?: string;
  /** The rooms that a group's token has opened. They are kept inside it, so that they are forgotten with it. */
  rooms?: Visit[];
  /** For a group's room, the homework that it is for. */
  assignment?: number;
  /** For a token that only opens a group's door, the tag of the one that asked for it. */
  askedBy?: string;
}

/** A group is a room with this for its game. */
export const groupGame = "group";

/** Tells a browser's visits apart, and is too short to open a seat. */
export const tagOf = (token: string) => token.slice(-6);

const sharedRoomsKept = 50;
const stored = (fallback: Visit[]) => load("rooms", fallback);

/** Newest first. */
export const visits = signal(stored([]));

// Another tab may have changed the list since this one read it.
function update(change: (list: Visit[]) => Visit[]) {
  visits.value = change(stored(visits.peek()));
  save("rooms", visits.peek());
}

function isSameSeat(old: Visit, visit: Omit<Visit, "at">): boolean {
  if (old.code !== visit.code || old.host !== visit.host) return false;
  if (old.host || old.token === visit.token) return true;
  // A group's member takes the place of the last one, who must not be reachable from this device.
  if (old.game === groupGame) return (old.name === null) === (visit.name === null);
  return old.seat === undefined ? old.name === visit.name : old.seat === visit.seat;
}

export function remember(visit: Omit<Visit, "at">) {
  update((list) => {
    const known = list.find(({ token }) => token === visit.token);
    const all = [{ ...known, ...visit, at: Date.now() }, ...list.filter((old) => !isSameSeat(old, visit))];
    const newestRooms = [...new Set(all.map(({ code }) => code))].slice(0, sharedRoomsKept);
    return all.filter(({ code, game, solo }) => solo || game === groupGame || newestRooms.includes(code));
  });
}

/** Changes a visit, unless it has been forgotten meanwhile. */
export function amend(token: string, change: Partial<Visit>) {
  update((list) =>
    list
      .map((visit) => (visit.token === token ? { ...visit, ...change } : visit))
      .sort((a, b) => b.at - a.at),
  );
}

export function forget(token: string) {
  update((list) => list.filter((visit) => visit.token !== token));
}

export function forgetRoom(code: string) {
  update((list) => list.filter((visit) => visit.code !== code));
}

/** Keeps `visits` in step with other tabs, and with what happened while Back held this page. Gives the way to stop. */
export function followOtherTabs() {
  const read = () => {
    visits.value = stored(visits.peek());
  };
  const events = ["storage", "pageshow"];
  read();
  for (const event of events) addEventListener(event, read);
  return () => {
    for (const event of events) removeEventListener(event, read);
  };
}

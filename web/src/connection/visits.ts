import { signal } from "@preact/signals";
import { load, save } from "./storage";

/** A room that this browser has been in. It may hold several for one room: as its host, and one for each guest. */
export interface Visit {
  code: string;
  game: string;
  token: string;
  host: boolean;
  solo: boolean;
  name: string | null;
  /** Missing from what version 1.0 stored. */
  seat?: number | null;
  at: number;
}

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
  return old.seat === undefined ? old.name === visit.name : old.seat === visit.seat;
}

export function remember(visit: Omit<Visit, "at">) {
  update((list) => {
    const all = [{ ...visit, at: Date.now() }, ...list.filter((old) => !isSameSeat(old, visit))];
    const newestRooms = [...new Set(all.map(({ code }) => code))].slice(0, sharedRoomsKept);
    return all.filter(({ code, solo }) => solo || newestRooms.includes(code));
  });
}

export function forget(token: string) {
  update((list) => list.filter((visit) => visit.token !== token));
}

export function forgetRoom(code: string) {
  update((list) => list.filter((visit) => visit.code !== code));
}

import { signal } from "@preact/signals";
import { load, save } from "./storage";

/** A room that this browser has been in. It may hold two for one room: as its host and as a guest. */
export interface Visit {
  code: string;
  game: string;
  token: string;
  host: boolean;
  solo: boolean;
  name: string | null;
  at: number;
}

const sharedRoomsKept = 50;
const stored = (fallback: Visit[]) => load("rooms", fallback);

/** Newest first. */
export const visits = signal(stored([]));

// Another tab may have changed the list since this one read it.
function update(change: (list: Visit[]) => Visit[]) {
  visits.value = change(stored(visits.peek()));
  save("rooms", visits.peek());
}

export function remember(visit: Omit<Visit, "at">) {
  update((list) => {
    const others = list.filter(({ code, host }) => code !== visit.code || host !== visit.host);
    return [{ ...visit, at: Date.now() }, ...others].filter((kept, i) => kept.solo || i < sharedRoomsKept);
  });
}

export function forget(token: string) {
  update((list) => list.filter((visit) => visit.token !== token));
}

export function forgetRoom(code: string) {
  update((list) => list.filter((visit) => visit.code !== code));
}

export function findVisit(code: string, asGuest: boolean): Visit | undefined {
  const here = visits.value.filter((visit) => visit.code === code);
  return (asGuest ? undefined : here.find(({ host }) => host)) ?? here.find(({ host }) => !host);
}

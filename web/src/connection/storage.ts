import { type Signal, signal } from "@preact/signals";

/** `localStorage` lasts, and is shared by this browser's tabs; `sessionStorage` is one tab's. */
type Area = "localStorage" | "sessionStorage";

/** Starts the name of all that this site stores, because two may share a host under different sub-paths. */
export const siteName = () => `parlour${new URL(document.baseURI).pathname}`;

const fullKey = (key: string) => siteName() + key;

export function load<T>(key: string, fallback: T, area: Area = "localStorage"): T {
  try {
    return JSON.parse(window[area].getItem(fullKey(key)) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

export function save(key: string, value: unknown, area: Area = "localStorage") {
  try {
    if (value === null) window[area].removeItem(fullKey(key));
    else window[area].setItem(fullKey(key), JSON.stringify(value));
  } catch {
    // Storage is blocked or full: the page goes on from memory.
  }
}

/** A signal whose value is still there on the next visit. */
export function remembered<T>(key: string, initial: T, area: Area = "localStorage"): Signal<T> {
  const state = signal(load(key, initial, area));
  let saved = state.peek();
  state.subscribe((value) => {
    if (value !== saved) save(key, value, area);
    saved = value;
  });
  return state;
}

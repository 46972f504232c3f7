import { signal } from "@preact/signals";
import { backend } from "../connection/backend";

const base = new URL(document.baseURI);

/** Below the server's base, with no slash at either end: "", "rose", "r/KTRBMW". */
const pathOf = ({ pathname }: URL) => pathname.slice(base.pathname.length).replace(/\/+$/, "");

// A static host has no file for a page's address, so there it follows "#/" in the address bar.
const forBar = (url: URL) =>
  backend.isShared ? url : new URL(`#/${url.href.slice(base.href.length)}`, base);

export const currentAddress = () =>
  backend.isShared ? new URL(location.href) : new URL(`./${location.hash.slice(2)}`, base);

function readAddress() {
  const url = currentAddress();
  return {
    path: pathOf(url),
    query: url.searchParams,
    fragment: new URLSearchParams(url.hash.slice(1)),
    /** Who is playing at this address: see `players/current.ts`. */
    player: (history.state?.player ?? null) as string | null,
  };
}

export const route = signal(readAddress());

interface Navigation {
  replace?: boolean;
  /** Unless it is given, the player stays for a page's own steps, and no further. */
  player?: string | null;
}

/** Goes to an address relative to the server's base, such as "rose?host". */
export function navigate(to: string, { replace = false, player }: Navigation = {}) {
  const url = new URL(to, base);
  const from = route.peek();
  const state = { player: player === undefined && pathOf(url) === from.path ? from.player : player };
  if (replace || url.href === currentAddress().href) {
    history.replaceState(state, "", forBar(url));
  } else {
    history.pushState(state, "", forBar(url));
    scrollTo(0, 0);
  }
  route.value = readAddress();
}

/** Such a click asks the browser for a new tab or the like. */
export const isModified = (click: MouseEvent) =>
  click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;

/** Makes Back, and plain links between Parlour's pages, work without loading the page again. */
export function followLinks() {
  addEventListener("popstate", () => {
    route.value = readAddress();
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || isModified(event) || event.defaultPrevented || link.target || link.download) return;
    if (!link.href.startsWith(base.href)) return;
    event.preventDefault();
    navigate(link.href);
  });
}

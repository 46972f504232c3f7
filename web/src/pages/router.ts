import { signal } from "@preact/signals";

const base = new URL(document.baseURI);

/** Below the server's base, with no slash at either end: "", "rose", "r/KTRBMW". */
const pathOf = ({ pathname }: URL | Location) => pathname.slice(base.pathname.length).replace(/\/+$/, "");

function readAddress() {
  return {
    path: pathOf(location),
    query: new URLSearchParams(location.search),
    fragment: new URLSearchParams(location.hash.slice(1)),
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
  if (replace || url.href === location.href) {
    history.replaceState(state, "", url);
  } else {
    history.pushState(state, "", url);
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

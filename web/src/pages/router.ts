import { signal } from "@preact/signals";

const base = new URL(document.baseURI);

function readAddress() {
  return {
    /** Below the server's base, with no slash at either end: "", "rose", "r/KTRBMW". */
    path: location.pathname.slice(base.pathname.length).replace(/\/+$/, ""),
    query: new URLSearchParams(location.search),
    fragment: new URLSearchParams(location.hash.slice(1)),
  };
}

export const route = signal(readAddress());

/** Goes to an address relative to the server's base, such as "rose?host". */
export function navigate(to: string, { replace = false } = {}) {
  const url = new URL(to, base);
  if (replace || url.href === location.href) {
    history.replaceState(null, "", url);
  } else {
    history.pushState(null, "", url);
    scrollTo(0, 0);
  }
  route.value = readAddress();
}

/** Makes Back, and plain links between Parlour's pages, work without loading the page again. */
export function followLinks() {
  addEventListener("popstate", () => {
    route.value = readAddress();
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.target || link.download) return;
    if (!link.href.startsWith(base.href)) return;
    event.preventDefault();
    navigate(link.href);
  });
}

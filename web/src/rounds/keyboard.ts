import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Hears the keys meant for a board's answer box wherever the focus is, unless it is in a dialog. */
export function useTyping(onKey: (event: KeyboardEvent) => void) {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (!isShortcut && !document.querySelector("dialog[open]")) latest.current(event);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

/** A ref for the element that takes the focus when its screen appears. */
export function useFirstFocus<T extends HTMLElement>(wanted = true): RefObject<T> {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    if (wanted) ref.current?.focus({ preventScroll: true });
  }, []);
  return ref;
}

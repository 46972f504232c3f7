import { useLayoutEffect } from "preact/hooks";

/** Polish ł and its like are typed with AltGr or Option, which a browser may report as Alt or as Ctrl and Alt. */
function isShortcut({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) {
  return metaKey || (altKey ? /^[a-z]$/i.test(key) : ctrlKey);
}

/** Hears each letter that is typed anywhere on the page, unless a dialog is open. */
export function useTyping(onLetter: (event: KeyboardEvent) => void) {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (isShortcut(event) || event.repeat || document.querySelector("dialog[open]")) return;
      if (/^\p{L}$/u.test(event.key)) onLetter(event);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [onLetter]);
}

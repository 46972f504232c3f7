import { useLayoutEffect, useRef } from "preact/hooks";

// A Space that was meant for a card must not press the button that has just taken the focus.
const lateSpaceMs = 500;

interface Moves {
  play(): void;
  stop(): void;
  hesitate(on: boolean): void;
}

/** Space plays, S stops and H hesitates for as long as it is down, while the focus is on the table. */
export function useKeys(playing: boolean, moves: Moves) {
  const latest = useRef(moves);
  latest.current = moves;
  const stoppedAt = useRef(-Infinity);

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const { target, repeat } = event;
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (modified || !(target instanceof Element) || target.closest("dialog, .bar")) return;
      const key = event.key.toLowerCase();
      const isLate = key === " " && performance.now() - stoppedAt.current < lateSpaceMs;
      const plays = playing && key === " " && !target.closest(".mind-action");
      // A key that is held down would otherwise play the whole hand.
      if (plays || isLate || (repeat && key === "enter")) event.preventDefault();
      if (repeat || !playing) return;
      if (plays) latest.current.play();
      if (key === "s") latest.current.stop();
      if (key === "h") latest.current.hesitate(true);
    }
    function onKeyUp(event: KeyboardEvent) {
      if (event.key.toLowerCase() === "h") latest.current.hesitate(false);
      // A button is pressed as Space comes up, which would play a second card.
      if (event.key === " " && document.activeElement?.matches(".mind-play")) event.preventDefault();
    }
    addEventListener("keydown", onKeyDown);
    addEventListener("keyup", onKeyUp);
    return () => {
      if (playing) stoppedAt.current = performance.now();
      removeEventListener("keydown", onKeyDown);
      removeEventListener("keyup", onKeyUp);
    };
  }, [playing]);
}

import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import type { SeatView } from "./messages";
import { plainLetter } from "./pattern";
import { t } from "./words";

const alphabet = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

interface KeyboardProps {
  seat: SeatView;
  /** Letters that are on their way to the server. */
  sent: string[];
  awake: boolean;
  onLetter(letter: string): void;
}

function useTyping(onLetter: (letter: string) => void) {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (isShortcut || event.repeat || document.querySelector("dialog[open]")) return;
      const letter = plainLetter(event.key);
      if (!letter) return;
      // Firefox can be set to search the page as you type.
      event.preventDefault();
      onLetter(letter);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [onLetter]);
}

export function Keyboard({ seat, sent, awake, onLetter }: KeyboardProps) {
  function stateOf(letter: string) {
    if (seat.hits.includes(letter)) return "hit";
    if (seat.misses.includes(letter)) return "miss";
    if (sent.includes(letter)) return "sent";
    return awake ? "free" : "asleep";
  }
  function press(letter: string) {
    if (stateOf(letter) === "free") onLetter(letter);
  }
  useTyping(press);

  return (
    <fieldset class="rose-keyboard" aria-label={t().keyboard} translate={false}>
      {alphabet.map((letter) => {
        const state = stateOf(letter);
        const tried = state === "hit" || state === "miss";
        return (
          // A key that became `disabled` would drop the focus.
          <button
            type="button"
            class="rose-key"
            key={letter}
            data-state={state}
            aria-disabled={state !== "free"}
            aria-label={tried ? t()[`${state}Key`](letter) : undefined}
            onClick={() => press(letter)}
          >
            {letter}
            {tried && <Icon name={state === "hit" ? "check" : "close"} />}
          </button>
        );
      })}
    </fieldset>
  );
}

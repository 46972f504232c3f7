import { type KeyState, Keys } from "./Keys";
import type { SeatView, SharedView } from "./messages";
import { useTyping } from "./typing";

interface KeyboardProps {
  shared: SharedView;
  seat: SeatView;
  /** Letters that are on their way to the server. */
  sent: string[];
  awake: boolean;
  onLetter(letter: string): void;
}

/** Guesses a letter, by a tap or by typing. */
export function Keyboard({ shared, seat, sent, awake, onLetter }: KeyboardProps) {
  function stateOf(letter: string): KeyState {
    if (seat.hits.includes(letter)) return "hit";
    if (seat.misses.includes(letter)) return "miss";
    if (sent.includes(letter)) return "sent";
    return awake ? "free" : "asleep";
  }

  useTyping((event) => {
    // Firefox can be set to search the page as you type.
    event.preventDefault();
    const locale = shared.language?.split("-")[0] ?? "en";
    const small = (letter: string) => letter.toLocaleLowerCase(locale);
    // The key is looked for only to show it pressed at once. The server knows where any other letter hides.
    const letter = shared.alphabet.find((key) => small(key) === small(event.key)) ?? event.key;
    if (stateOf(letter) === "free") onLetter(letter);
  });

  return <Keys shared={shared} stateOf={stateOf} onPress={onLetter} />;
}

import { useLayoutEffect, useState } from "preact/hooks";
import { announce } from "../../../ui/Announcer";
import type { SeatView, SharedView } from "../messages";
import { say, useVoice } from "./voice";

/** How the word to spell reaches the child. */
export interface Dictation {
  /** The word, while it is uncovered. */
  shown: string | null;
  /** Missing if the device has no voice for the language. */
  hear?(): void;
  look(): void;
  cover(): void;
}

/** Says each new word, or with no voice shows it until it is covered. */
export function useDictation({ language }: SharedView, seat: SeatView): Dictation {
  const voice = useVoice(language ?? "en");
  const [uncovered, setUncovered] = useState<string | null>(null);
  const word = seat.answer === null ? seat.say : null;

  function look() {
    setUncovered(word);
    if (word) announce(word);
  }
  const hear = voice && word ? () => say(word, voice, look) : undefined;

  const fresh = seat.phase === "ready" && voice !== undefined ? word : null;
  useLayoutEffect(() => {
    setUncovered(null);
    if (fresh) (hear ?? look)();
  }, [fresh]);

  return { shown: uncovered === word ? word : null, hear, look, cover: () => setUncovered(null) };
}

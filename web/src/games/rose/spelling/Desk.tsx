import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton } from "../../../ui/Button";
import { Keys } from "../Keys";
import type { SharedView } from "../messages";
import { useTyping } from "../typing";
import { useFit } from "../useFit";
import { t } from "../words";
import type { Dictation } from "./dictation";

const backspace = "M9 5h12v14H9l-6-7zM12.5 9.5l5 5M17.5 9.5l-5 5";
const longestTry = 400;
const smallestTextPx = 12;

/** Makes the writing smaller until all of it shows, or until it could hardly be read. */
function shrinkToFit(input: HTMLInputElement | null) {
  if (!input) return;
  input.style.fontSize = "";
  let size = Number.parseFloat(getComputedStyle(input).fontSize);
  while (input.scrollWidth > input.clientWidth && size > smallestTextPx) {
    size = Math.max(smallestTextPx, size * 0.95);
    input.style.fontSize = `${size}px`;
  }
}

interface DeskProps {
  shared: SharedView;
  dictation: Dictation;
  awake: boolean;
  onSpell(word: string): void;
}

/** Where a word is written whole: on the keys, on a real keyboard or, with no keys, on the device's own. */
export function Desk({ shared, dictation, awake, onSpell }: DeskProps) {
  const words = t().spelling;
  const [written, setWritten] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const coverButton = useRef<HTMLButtonElement>(null);
  const isLooking = dictation.shown !== null;
  const mayWrite = awake && !isLooking;
  const slate = useFit(() => shrinkToFit(input.current), `${isLooking} ${written}`);

  // Looking wipes the slate, so that the word is written from memory and not copied.
  useLayoutEffect(() => {
    setWritten("");
    if (awake) (isLooking ? coverButton : input).current?.focus({ preventScroll: true });
  }, [awake, isLooking]);
  useLayoutEffect(() => {
    if (document.activeElement !== input.current)
      input.current?.scrollTo(shared.right_to_left ? -1e4 : 1e4, 0);
  }, [written]);
  useTyping(() => input.current?.focus());

  function submit(event: Event) {
    event.preventDefault();
    if (!mayWrite || !written.trim()) return;
    onSpell(written);
    setWritten("");
  }

  return (
    <form class="rose-desk" onSubmit={submit}>
      {isLooking ? (
        <Button kind="primary" class="rose-cover" buttonRef={coverButton} onClick={dictation.cover}>
          {words.cover}
        </Button>
      ) : (
        <div class="rose-slate" ref={slate}>
          <input
            class="input"
            ref={input}
            aria-label={words.write}
            placeholder={words.write}
            value={written}
            onInput={({ currentTarget }) => setWritten(currentTarget.value)}
            readOnly={!mayWrite}
            maxLength={longestTry}
            // A phone's own keyboard would suggest the spelling.
            inputMode={shared.alphabet.length > 0 ? "none" : "text"}
            autocomplete="off"
            autoCorrect="off"
            autoCapitalize="off"
            spellcheck={false}
            dir="auto"
          />
          <span data-repeats>
            <IconButton
              icon={backspace}
              kind="plain"
              label={words.erase}
              onClick={() => setWritten((text) => [...text].slice(0, -1).join(""))}
            />
          </span>
          <IconButton type="submit" kind="primary" icon="check" label={words.check} />
        </div>
      )}
      {shared.alphabet.length > 0 && (
        <div data-repeats>
          <Keys
            shared={shared}
            stateOf={() => (mayWrite ? "free" : "asleep")}
            onPress={(key) => setWritten((text) => text + key)}
          />
        </div>
      )}
    </form>
  );
}

import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { withPlainDigits } from "./digits";
import { t } from "./words";

export type Key = `${number}` | "clear" | "erase";

const digits: Key[] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
const doubleTapMs = 300;
const eraseIcon = "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5";

/** The keypad's key for one on the keyboard. A French keyboard's top row needs no Shift here. */
export function keyOf({ key: typed, code, isComposing }: KeyboardEvent): Key | null {
  // An input method writes into the answer box itself.
  if (isComposing || typed === "Process") return null;
  const key = withPlainDigits(typed);
  const digit = /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
  if (digit) return digit as Key;
  if (key === "Backspace") return "erase";
  return key === "Escape" || key === "Delete" ? "clear" : null;
}

interface KeyButtonProps {
  name: Key;
  label?: string;
  /** A keyboard or a screen reader presses with no `tappedAt`. */
  onKey(key: Key, tappedAt?: number): void;
  children: ComponentChildren;
}

/** It acts on the way down, because browsers drop the click when two quick thumbs overlap. */
function KeyButton({ name, label, onKey, children }: KeyButtonProps) {
  const hasActed = useRef(false);
  return (
    <button
      type="button"
      class={classes("drill-tile", name === "clear" && "math-clear")}
      data-key={name}
      data-repeats
      aria-label={label}
      onPointerDown={({ button, timeStamp }) => {
        hasActed.current = button === 0;
        if (hasActed.current) onKey(name, timeStamp);
      }}
      // A click must not take the focus, or an Enter would type this key into the next answer.
      onMouseDown={(event) => event.preventDefault()}
      onKeyDown={() => {
        hasActed.current = false;
      }}
      onClick={() => {
        if (!hasActed.current) onKey(name);
        hasActed.current = false;
      }}
    >
      {children}
    </button>
  );
}

/** `onPress` gives whether the key completed an answer. A double tap on it must not begin the next one. */
export function Keypad({ onPress }: { onPress(key: Key): boolean }) {
  const completed = useRef<{ key: Key; at: number } | null>(null);
  const latest = useRef(onPress);
  latest.current = onPress;
  function onKey(key: Key, at?: number) {
    const last = completed.current;
    if (at !== undefined && last?.key === key && at - last.at < doubleTapMs) return;
    completed.current = latest.current(key) && at !== undefined ? { key, at } : null;
  }
  // The keys look the same whatever is typed, so a tap does not draw them again.
  return useMemo(() => <Keys onKey={onKey} />, []);
}

function Keys({ onKey }: Pick<KeyButtonProps, "onKey">) {
  return (
    <section class="math-keypad" aria-label={t().keypad}>
      {digits.map((digit) => (
        <KeyButton key={digit} name={digit} onKey={onKey}>
          {digit}
        </KeyButton>
      ))}
      <KeyButton name="clear" onKey={onKey}>
        {t().clear}
      </KeyButton>
      <KeyButton name="0" onKey={onKey}>
        0
      </KeyButton>
      <KeyButton name="erase" label={t().erase} onKey={onKey}>
        <Icon name={eraseIcon} />
      </KeyButton>
    </section>
  );
}

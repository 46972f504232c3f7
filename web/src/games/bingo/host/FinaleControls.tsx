import { useEffect, useRef, useState } from "preact/hooks";
import type { Room } from "../../../connection/room";
import { act } from "../../../pages/act";
import { Button, IconButton } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import type { FinaleView, Messages } from "../messages";
import { t } from "./words";

// A presenter's remote control sends these.
const keys: Record<string, number> = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

export function FinaleControls({ room, finale }: { room: Room<Messages>; finale: FinaleView }) {
  const words = t().finale;
  const { step, last_step } = finale;
  const [isSkipping, setSkipping] = useState(false);
  const next = useRef<HTMLButtonElement>(null);
  const isOver = step === last_step;

  function show(wanted: number) {
    setSkipping(false);
    if (wanted >= 0 && wanted <= last_step) act(room, { type: "finale", step: wanted });
  }

  useEffect(() => next.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    function onKey({ key, repeat, altKey, metaKey }: KeyboardEvent) {
      const by = keys[key];
      if (by && !repeat && !altKey && !metaKey && !document.querySelector("dialog[open]")) show(step + by);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [step, last_step]);

  const forward = step % 2 === 0 ? words.tell : step + 1 < last_step ? words.next : words.best;
  return (
    <div class="row bingo-pace">
      <IconButton
        kind="plain"
        icon="back"
        label={words.back}
        disabled={step === 0}
        onClick={() => show(step - 1)}
      />
      {!isOver && (
        <Button kind="primary" icon="next" buttonRef={next} onClick={() => show(step + 1)}>
          {forward}
        </Button>
      )}
      {!isOver && (
        <Button kind="quiet" onClick={() => setSkipping(true)}>
          {words.skip}
        </Button>
      )}
      {isSkipping && (
        <Confirm
          title={words.skipTitle}
          yes={words.best}
          onYes={() => show(last_step)}
          onClose={() => setSkipping(false)}
        >
          <p>{words.skipText}</p>
        </Confirm>
      )}
    </div>
  );
}

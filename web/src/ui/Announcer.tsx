import { signal } from "@preact/signals";
import { useId, useLayoutEffect } from "preact/hooks";

interface Message {
  id: number;
  text: string;
}

const toastMs = 4500;
// A screen reader misses text that arrives together with its live region, as when a dialog opens.
const settleMs = 120;
const spokenMs = 8000;

const shown = signal<Message | null>(null);
const spoken = signal<(Message & { place?: string })[]>([]);
const places = signal<string[]>([]);
const topPlace = () => places.value[places.value.length - 1];
let lastId = 0;

/** Tells a screen reader, and shows nothing. */
export function announce(text: string) {
  const id = ++lastId;
  setTimeout(() => {
    spoken.value = [...spoken.value.slice(-4), { id, text, place: topPlace() }];
  }, settleMs);
  setTimeout(() => {
    spoken.value = spoken.value.filter((message) => message.id !== id);
  }, spokenMs);
}

/** Shows a line for a few seconds, and tells a screen reader. */
export function toast(text: string) {
  const message = { id: ++lastId, text };
  shown.value = message;
  announce(text);
  setTimeout(() => {
    if (shown.value === message) shown.value = null;
  }, toastMs);
}

/** A modal dialog silences all that is outside it, so the page and each dialog have one, and the topmost speaks. */
export function Announcer() {
  const place = useId();
  useLayoutEffect(() => {
    places.value = [...places.value, place];
    return () => {
      places.value = places.value.filter((other) => other !== place);
    };
  }, [place]);

  const visible = topPlace() === place && shown.value;
  return (
    <>
      <div class="sr-only" aria-live="polite" data-announcer>
        {spoken.value.map((message) => message.place === place && <p key={message.id}>{message.text}</p>)}
      </div>
      {visible && (
        <div class="toasts" aria-hidden="true">
          <p class="toast" key={visible.id}>
            {visible.text}
          </p>
        </div>
      )}
    </>
  );
}

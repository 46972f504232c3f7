import { afterPaint } from "./after-paint";

// From one finger lifting to the next landing. A slow double tap is 0.36 s.
const doubleTapMs = 450;
const fingerPx = 48;

const controls = "a[href], button, label, select, summary, input:is([type=checkbox], [type=radio])";

interface Tap {
  control: Element;
  x: number;
  y: number;
  /** Where each control that could be pressed was, before this tap's click changed anything. */
  places?: Map<Element, DOMRect>;
  liftedAt?: number;
}

/** A label and the box inside it are one control. */
const controlOf = ({ target }: Event) =>
  target instanceof Element ? (target.closest("label") ?? target.closest(controls)) : null;

function notePlaces(tap: Tap) {
  if (tap.places) return;
  const reachable = (tap.control.closest("dialog") ?? document).querySelectorAll(controls);
  tap.places = new Map(Array.from(reachable, (control) => [control, control.getBoundingClientRect()]));
}

function isSecondTap(first: Tap, control: Element, { clientX: x, clientY: y, timeStamp }: PointerEvent) {
  if (first.liftedAt === undefined || timeStamp - first.liftedAt > doubleTapMs) return false;
  if (control === first.control) return !control.closest("[data-repeats]");
  if (Math.hypot(x - first.x, y - first.y) > fingerPx) return false;
  // A neighbouring key that was there all along is meant.
  const was = first.places?.get(control);
  const now = control.getBoundingClientRect();
  return !was || Math.hypot(now.x - was.x, now.y - was.y) > now.height / 2;
}

/**
 * Makes a double tap act once. The second tap is dropped if it lands on the same control, or on one that has
 * only just come under the finger. Keys that may be struck twice running are marked `data-repeats`.
 */
export function ignoreSecondTaps() {
  let last: Tap | null = null;
  let ignored: Element | null = null;

  function drop(event: Event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onDown(event: PointerEvent) {
    const control = event.button === 0 ? controlOf(event) : null;
    ignored = control && last && isSecondTap(last, control, event) ? control : null;
    if (ignored) return drop(event);
    const tap = control && { control, x: event.clientX, y: event.clientY };
    if (tap) afterPaint(() => notePlaces(tap));
    last = tap;
  }

  function onUp({ timeStamp }: PointerEvent) {
    if (!last) return;
    notePlaces(last);
    last.liftedAt ??= timeStamp;
  }

  function onClick(event: MouseEvent) {
    // A keyboard's click has no `detail`.
    if (ignored && event.detail > 0) drop(event);
    ignored = null;
  }

  function onScrollAway() {
    last = ignored = null;
  }

  addEventListener("pointerdown", onDown, { capture: true });
  addEventListener("pointerup", onUp, { capture: true });
  addEventListener("pointercancel", onScrollAway, { capture: true });
  addEventListener("click", onClick, { capture: true });
}

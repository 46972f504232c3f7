// Long enough to be seen, however quick the finger.
const afterLiftingMs = 60;

/** Touch screens hold `:active` back in case the finger goes on to scroll, so a press is marked here at once. */
export function markPresses() {
  addEventListener(
    "pointerdown",
    ({ target, pointerType }) => {
      const button = target instanceof Element ? target.closest("button, .button") : null;
      if (!button || pointerType === "mouse") return;
      button.setAttribute("data-pressed", "");

      const lifted = new AbortController();
      function release() {
        lifted.abort();
        setTimeout(() => button?.removeAttribute("data-pressed"), afterLiftingMs);
      }
      for (const end of ["pointerup", "pointercancel"]) {
        addEventListener(end, release, { capture: true, signal: lifted.signal });
      }
    },
    { capture: true, passive: true },
  );
}

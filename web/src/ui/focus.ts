/**
 * When the focused element is taken off the page, a keyboard or screen reader is sent back to the very top.
 * This puts the focus on the dialog or main area that the user was in instead.
 */
export function keepFocus() {
  let last: Element | null = null;
  addEventListener("focusin", ({ target }) => {
    last = target as Element;
  });
  new MutationObserver(() => {
    if (!last || last.isConnected || document.activeElement !== document.body) return;
    const dialogs = document.querySelectorAll<HTMLElement>("dialog[open]");
    (dialogs[dialogs.length - 1] ?? document.querySelector("main"))?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}

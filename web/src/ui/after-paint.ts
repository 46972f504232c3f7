/** Puts work off until the next frame has been drawn, so that a tap shows first. A hidden page draws none. */
export function afterPaint(work: () => void) {
  if (document.hidden) work();
  else requestAnimationFrame(() => setTimeout(work));
}

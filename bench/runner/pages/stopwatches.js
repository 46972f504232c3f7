// Runs in the page, before its own scripts. It is plain JavaScript, so that no compiler adds to it.

/** The time at which the first frame that passes the test has been painted. */
async function paintedWhen(test) {
  const limit = performance.now() + 30_000;
  do {
    if ((await new Promise(requestAnimationFrame)) > limit) throw new Error(`No frame passed ${test}`);
  } while (!test());
  // A message posted during a frame is delivered after it.
  const { port1, port2 } = new MessageChannel();
  await new Promise((delivered) => {
    port1.onmessage = delivered;
    port2.postMessage(null);
  });
  return performance.now();
}

function looks(selector) {
  const element = document.querySelector(selector);
  const markup = element.outerHTML.replaceAll(' data-pressed=""', "");
  return markup + [...element.querySelectorAll("input")].map(({ value }) => value);
}

/** Milliseconds from the start of the visit until the selector's element is painted. */
globalThis.timeUntilShown = (selector) => paintedWhen(() => document.querySelector(selector));

function pressedLook(control) {
  const { transform, backgroundColor } = getComputedStyle(control);
  return transform + backgroundColor;
}

/**
 * Milliseconds from the next touch until anything is painted in answer, be it only the control's pressed
 * look, and until a change to the selector's element is.
 */
globalThis.timeNextTap = async (selector, x, y) => {
  const control = document.elementFromPoint(x, y).closest("button");
  const atRest = pressedLook(control);
  const touch = await new Promise((touched) =>
    addEventListener("pointerdown", touched, { capture: true, once: true }),
  );
  const before = looks(selector);
  const hasChanged = () => looks(selector) !== before;
  const [shown, changed] = await Promise.all([
    paintedWhen(() => hasChanged() || pressedLook(control) !== atRest),
    paintedWhen(hasChanged),
  ]);
  return { shown: shown - touch.timeStamp, changed: changed - touch.timeStamp };
};

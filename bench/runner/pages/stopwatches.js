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
  return element.outerHTML + [...element.querySelectorAll("input")].map(({ value }) => value);
}

/** Milliseconds from the start of the visit until the selector's element is painted. */
globalThis.timeUntilShown = (selector) => paintedWhen(() => document.querySelector(selector));

/** Milliseconds from the next touch until a change to the selector's element is painted. */
globalThis.timeNextTap = async (selector) => {
  const touch = await new Promise((touched) =>
    addEventListener("pointerdown", touched, { capture: true, once: true }),
  );
  const before = looks(selector);
  return (await paintedWhen(() => looks(selector) !== before)) - touch.timeStamp;
};

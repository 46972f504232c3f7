/**
 * Runs in the page, so it can use nothing outside itself. Lists the text that is cut, the words that are broken
 * without a hyphen, and the controls that cannot be reached. With `withoutScrolling`, a control must be in view.
 */
export function layoutFaults(withoutScrolling: boolean): string[] {
  // A longer run of letters is no word, and has to break somewhere.
  const words = /(?<![\p{L}\p{M}\p{N}])[\p{L}\p{M}\p{N}]{2,20}(?![\p{L}\p{M}\p{N}])/gu;
  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const page = document.documentElement;
  const faults = new Set<string>();
  const report = (fault: string, element: Element, text = element.ariaLabel ?? element.textContent) =>
    faults.add(
      `${fault}: "${text.trim().slice(0, 60)}" in <${element.localName} class="${element.classList}">`,
    );

  const isOnlyHeard = (element: Element | null) =>
    element !== null &&
    (getComputedStyle(element).clipPath === "inset(50%)" || isOnlyHeard(element.parentElement));
  const isShown = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".backdrop, svg, option, textarea") &&
    !isOnlyHeard(element);

  const axes = [
    { from: "left", to: "right", overflow: "overflowX", screen: page.clientWidth, scrolls: false },
    { from: "top", to: "bottom", overflow: "overflowY", screen: page.clientHeight, scrolls: true },
  ] as const;

  /** Whether part of `box` is hidden by `inside`, by what is around that, or by the edge of the screen. */
  function isCut(box: DOMRect, inside: Element, slack: [number, number], mayScroll: boolean) {
    return axes.some(({ from, to, overflow, screen, scrolls }, axis) => {
      const leaves = (start: number, end: number) =>
        box[from] < start - slack[axis] || box[to] > end + slack[axis];
      for (let around = inside; around !== page; around = around.parentElement) {
        const style = getComputedStyle(around);
        if (mayScroll && ["auto", "scroll"].includes(style[overflow])) return false;
        if (style[overflow] !== "visible" || (around === inside && around.matches("button"))) {
          const edge = around.getBoundingClientRect();
          if (leaves(edge[from], edge[to])) return true;
        }
        if (style.position === "fixed") return leaves(0, screen);
      }
      if (!scrolls) return leaves(0, screen);
      return leaves(-scrollY, (mayScroll ? page.scrollHeight : screen) - scrollY);
    });
  }

  function boxesOf(text: Text, start = 0, end = text.length) {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  function checkText(text: Text, parent: Element) {
    const lines = boxesOf(text);
    // A line's box is taller than its letters.
    const cut = lines.some((line) => isCut(line, parent, [1, line.height / 4], true));
    if (cut && !parent.closest("[data-excerpt]")) report("clipped text", parent, text.data);
    if (lines.length < 2) return;
    for (const { 0: word, index } of text.data.matchAll(words)) {
      // After a soft hyphen, the first letter's boxes include the hyphen on the line above.
      const skipped = text.data[index - 1] === "\u00ad" ? 1 : 0;
      const parts = boxesOf(text, index + skipped, index + word.length);
      if (parts.some(({ top, height }) => top > parts[0].top + height / 2))
        report("broken word", parent, word);
    }
  }

  /** A closed list draws its choice itself, so a copy with only that choice shows the width that it needs. */
  function checkChoice(select: HTMLSelectElement) {
    const copy = select.cloneNode() as HTMLSelectElement;
    const choice = select.selectedOptions[0]?.text ?? "";
    copy.add(new Option(choice));
    copy.style.cssText += "position: fixed; width: auto; min-width: 0; max-width: none";
    select.after(copy);
    if (copy.offsetWidth > select.offsetWidth + 1) report("clipped text", select, choice);
    copy.remove();
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    if (text.data.trim() && isShown(text.parentElement)) checkText(text, text.parentElement);
  }
  for (const control of root.querySelectorAll("a[href], button, input, select, summary")) {
    if (!isShown(control)) continue;
    const box = control.getBoundingClientRect();
    if (isCut(box, control, [1, 1], !withoutScrolling)) report("control off screen", control);
    if (control instanceof HTMLSelectElement) checkChoice(control);
  }
  return [...faults];
}

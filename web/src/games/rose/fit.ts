/** A line's height and the gap between words, in widths of a letter's cell. word.css draws the same. */
const lineHeight = 1.5;
const wordGap = 0.9;

function countLines(lengths: readonly number[], cellsPerLine: number): number {
  let lines = 1;
  let used = -wordGap;
  for (const length of lengths) {
    used += wordGap + length;
    if (used > cellsPerLine) {
      lines += 1;
      used = length;
    }
  }
  return lines;
}

/** The widest cell, in pixels, with which words of these lengths fill a box and none is broken. */
export function cellWidth(lengths: readonly number[], width: number, height: number): number {
  // A pixel is kept spare, as browsers round each cell's width.
  const usable = width - 1;
  let cell = Math.min(usable / Math.max(7, ...lengths), height / lineHeight);
  while (cell > 1 && countLines(lengths, (usable + 0.01) / cell) * lineHeight * cell > height) cell *= 0.97;
  return Math.max(cell, 0);
}

import { signal } from "@preact/signals";
import { withSoftHyphens } from "./hyphens";

/** The space for a fact, and the type that it may have there, in pixels. */
export interface Space {
  width: number;
  height: number;
  smallest: number;
  largest: number;
  /** A class that sets the text in another font. */
  look?: string;
}

export interface Fit {
  /** With soft hyphens in any word that is too wide. */
  text: string;
  fontSize: number;
  /** Set if the fact is cut short after so many lines. */
  lines?: number;
}

/** As `.bingo-fact` has it. */
const lineHeight = 1.2;
const smallestOnScreen = 12;
/** A box grows as tall as a fact of this length needs. A longer fact gets `mostLines`. */
const alwaysWhole = 120;
const mostLines = 16;

// Whatever was measured in a stand-in font is measured again.
const measured = signal(new Map<string, { height: number; breaksAWord: boolean }>());
document.fonts.addEventListener("loadingdone", () => {
  measured.value = new Map();
});

/** An unseen fact, so that the browser itself breaks the lines, in any script. */
const ruler = Object.assign(document.createElement("span"), { dir: "auto" });
const bench = Object.assign(document.createElement("div"), { className: "bingo-ruler" });
bench.append(ruler);

function measure(text: string, width: number, fontSize: number, look = "") {
  const key = `${look} ${width} ${fontSize} ${text}`;
  const known = measured.value.get(key);
  if (known) return known;
  if (!bench.isConnected) document.body.append(bench);
  ruler.className = `bingo-fact ${look}`;
  ruler.textContent = text;
  Object.assign(ruler.style, { width: `${width}px`, fontSize: `${fontSize}px`, overflowWrap: "normal" });
  // A word that sticks out by a fraction of a pixel would be broken too, and `scrollWidth` rounds.
  const range = new Range();
  range.selectNodeContents(ruler);
  const breaksAWord = range.getBoundingClientRect().width > width;
  if (breaksAWord) ruler.style.overflowWrap = "";
  const size = { height: ruler.offsetHeight, breaksAWord };
  ruler.textContent = "";
  measured.value.set(key, size);
  return size;
}

/** Where the type can shrink no further, the words that are still too wide are hyphenated. */
function atSmallest(whole: string, width: number, fontSize: number, look?: string) {
  const isTooWide = (part: string) => measure(part, width, fontSize, look).breaksAWord;
  const hyphenate = (word: string) => (isTooWide(word) ? withSoftHyphens(word) : word);
  const text = isTooWide(whole) ? whole.replace(/[^ ]+/g, hyphenate) : whole;
  return { text, height: measure(text, width, fontSize, look).height };
}

/** The largest type in which a fact fits with no word broken; failing that the smallest, cut short if need be. */
export function fitFact(whole: string, { width, height, smallest, largest, look }: Space): Fit {
  for (let fontSize = largest; fontSize > smallest; fontSize -= Math.ceil(fontSize / 16)) {
    const size = measure(whole, width, fontSize, look);
    if (size.height <= height && !size.breaksAWord) return { text: whole, fontSize };
  }
  const { text, height: needed } = atSmallest(whole, width, smallest, look);
  const lines = needed > height ? Math.floor(height / (smallest * lineHeight)) : undefined;
  return { text, fontSize: smallest, lines };
}

function heightGranted(text: string, width: number): number {
  const { height } = atSmallest(text, width, smallestOnScreen);
  const most = Math.ceil(mostLines * smallestOnScreen * lineHeight);
  return [...text].length > alwaysWhole ? Math.min(height, most) : height;
}

/** On a screen a row is as tall as its longest fact needs, and the others use that height. */
export function fitRow(texts: string[], width: number): { height: number; fits: Fit[] } {
  const usual = Math.round(48 + width / 7);
  const height = Math.max(usual, ...texts.map((text) => heightGranted(text, width)));
  const largest = Math.max(smallestOnScreen, Math.round(8 + width / 12));
  const space = { width, height, smallest: smallestOnScreen, largest };
  return { height, fits: texts.map((text) => fitFact(text, space)) };
}

/** What a card's edges, gaps and padding leave of a 360 px phone, as board.css draws them. */
const widthOnAPhone = (size: number) => Math.floor(345 / size) - 9;

export function mayBeCutShort(text: string, size: number): boolean {
  if (text.length <= alwaysWhole) return false;
  const width = widthOnAPhone(size);
  return heightGranted(text, width) < atSmallest(text, width, smallestOnScreen).height;
}

import { reducedMotion } from "./hooks";

const pieces = 90;
const between = (least: number, most: number) => least + Math.random() * (most - least);

/** Throws one piece up from a bottom corner, and lets it flutter down. */
function toss(piece: HTMLElement, fromLeft: boolean): Promise<unknown> {
  const across = between(10, 85) * (fromLeft ? 1 : -1);
  const spin = `${between(-1, 1)}, 1, ${between(-1, 1)}`;
  const at = (x: number, y: number, turns: number) =>
    `translate(${x}vw, ${y}vh) rotate3d(${spin}, ${turns}turn)`;
  piece.style.left = fromLeft ? "0" : "100%";
  return piece.animate(
    [
      { transform: at(0, 0, 0), easing: "cubic-bezier(.1, .8, .4, 1)" },
      { transform: at(across * 0.8, -between(45, 100), 1), offset: 0.28, easing: "ease-in" },
      { transform: at(across, 4, between(3, 6)) },
    ],
    { duration: between(2200, 3600), delay: between(0, 250) },
  ).finished;
}

export function celebrate(colours = ["#ffc554", "#f2593f", "#2bb3a3", "#7a6cf0", "#ff8fb8"]) {
  if (reducedMotion.peek()) return;
  const layer = document.createElement("div");
  layer.className = "confetti";
  document.body.append(layer);
  // A popover is the only way to be drawn over a modal dialog.
  if ("showPopover" in HTMLElement.prototype) {
    layer.popover = "manual";
    layer.showPopover();
  }
  const flights = Array.from({ length: pieces }, (_, index) => {
    const piece = layer.appendChild(document.createElement("i"));
    piece.style.background = colours[index % colours.length] ?? "";
    piece.style.borderRadius = index % 3 === 0 ? "50%" : "2px";
    return toss(piece, index % 2 === 0);
  });
  Promise.allSettled(flights).then(() => layer.remove());
}

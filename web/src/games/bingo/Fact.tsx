import { classes } from "../../ui/classes";
import type { Fit } from "./fit";

export function Fact({ text, fit, look }: { text: string; fit?: Fit; look?: string }) {
  const isCut = fit?.lines !== undefined;
  return (
    <span
      class={classes("bingo-fact", look, isCut && "bingo-fact-cut")}
      style={fit && { "--size": `${fit.fontSize}px`, "--lines": String(fit.lines ?? "none") }}
      data-excerpt={isCut || undefined}
      dir="auto"
    >
      {fit?.text ?? text}
    </span>
  );
}

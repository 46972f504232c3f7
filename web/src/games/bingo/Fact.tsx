import { classes } from "../../ui/classes";
import type { Fit } from "./fit";

export function Fact({ text, fit }: { text: string; fit?: Fit }) {
  return (
    <span
      class={classes("bingo-fact", fit?.lines !== undefined && "bingo-fact-cut")}
      style={fit && { "--size": `${fit.fontSize}px`, "--lines": String(fit.lines ?? "none") }}
      dir="auto"
    >
      {text}
    </span>
  );
}

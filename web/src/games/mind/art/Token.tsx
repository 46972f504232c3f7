import type { Reward } from "../messages";
import { heart, shuriken } from "./icons";

/** A life or a shuriken: filled while the team has it, and an outline once it does not. */
export function Token({ kind, spent = false }: { kind: Reward; spent?: boolean }) {
  return (
    <svg class="mind-token" data-kind={kind} data-spent={spent} viewBox="0 0 24 24" aria-hidden="true">
      <path d={kind === "life" ? heart : `${shuriken}M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z`} />
    </svg>
  );
}

import { Token } from "./art/Token";
import type { Reward } from "./messages";
import { t } from "./words";

function Tokens({ kind, count, most, label }: { kind: Reward; count: number; most: number; label: string }) {
  return (
    <span role="img" aria-label={label} title={label}>
      {Array.from({ length: most }, (_, place) => (
        <Token key={place} kind={kind} spent={place >= count} />
      ))}
    </span>
  );
}

export function Supplies({
  lives,
  mostLives,
  shurikens,
}: {
  lives: number;
  mostLives: number;
  shurikens: number;
}) {
  return (
    <p class="mind-supplies" style={{ "--lives": mostLives }}>
      <Tokens kind="life" count={lives} most={mostLives} label={t().lives(lives)} />
      <Tokens kind="shuriken" count={shurikens} most={3} label={t().shurikens(shurikens)} />
    </p>
  );
}

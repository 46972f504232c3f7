import { formatNumber } from "../i18n/language";
import { t } from "./words";

/** A score on a gold rosette, which jumps when the score changes. */
export function Score({ score }: { score: number }) {
  return (
    <div class="drill-gauge drill-score">
      <svg key={score} viewBox="0 0 100 100" aria-hidden="true">
        <path d="M50 7l11 9 14-1 4 14 13 7-4 14 5 14-12 8-4 15-15-1-12 11-12-11-15 1-4-15-12-8 5-14-4-14 13-7 4-14 14 1z" />
      </svg>
      <span>{t().score}</span>
      <strong data-long={score > 99}>{formatNumber(score)}</strong>
    </div>
  );
}

import { Hyphenated } from "./hyphens";
import type { Winner } from "./messages";
import { t } from "./words";

/** With `onCheck`, each name opens that winner's card. */
export function Winners({ winners, onCheck }: { winners: Winner[]; onCheck?(seat: number): void }) {
  return (
    <ol class="bingo-winners" aria-label={t().winners}>
      {winners.map(({ seat, name }, index) => (
        <li key={seat}>
          <span class="bingo-rosette">{index + 1}</span>
          {onCheck ? (
            <button type="button" aria-label={t().checkCardOf(name)} onClick={() => onCheck(seat)}>
              <bdi>
                <Hyphenated text={name} />
              </bdi>
            </button>
          ) : (
            <bdi>
              <Hyphenated text={name} />
            </bdi>
          )}
        </li>
      ))}
    </ol>
  );
}

import { formatNumber } from "../../i18n/language";
import { petals } from "./art/petals";
import type { SeatView } from "./messages";
import { t } from "./words";

export function Trackers({ seat }: { seat: SeatView }) {
  return (
    <>
      <dl class="rose-tracker rose-petals">
        <div>
          <dt>{t().petalsLeft}</dt>
          <dd>
            {seat.petals}
            <span class="rose-pips">
              {petals.map((_, index) => (
                <i key={index} data-left={index < seat.petals} />
              ))}
            </span>
          </dd>
        </div>
      </dl>
      <dl class="rose-tracker rose-points">
        <div>
          <dt>{t().worth}</dt>
          <dd>{seat.points}</dd>
        </div>
        <div>
          <dt>{t().total}</dt>
          <dd>{formatNumber(seat.score)}</dd>
        </div>
      </dl>
    </>
  );
}

import { Icon } from "../ui/Icon";
import type { Leader } from "./drill";
import { icons } from "./icons";
import { Leaders, placeOf } from "./Leaders";
import { t } from "./words";

/** The first three who scored, on steps, and the other leaders beside them. */
export function Podium({ leaders }: { leaders: Leader[] }) {
  const winners = leaders.slice(0, 3).filter(({ score }) => score > 0);
  return (
    <div class="drill-finish-line">
      {winners.length > 0 && (
        <ol class="drill-podium" aria-label={t().podium}>
          {winners.map((leader) => (
            <li key={leader.name} data-place={placeOf(leader, leaders)}>
              {placeOf(leader, leaders) === 1 && <Icon name={icons.trophy} />}
              <bdi>{leader.name}</bdi>
              <div>
                <strong>{placeOf(leader, leaders)}</strong> {t().points(leader.score)}
              </div>
            </li>
          ))}
        </ol>
      )}
      {leaders.length > winners.length && <Leaders leaders={leaders} after={winners.length} />}
    </div>
  );
}

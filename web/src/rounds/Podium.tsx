import { Icon } from "../ui/Icon";
import type { Leader } from "./drill";
import { icons } from "./icons";
import { Leaders, placeOf } from "./Leaders";
import { t } from "./words";

const places = [1, 2, 3];
// A whole class fits on one step, and a whole school does not.
const mostOnAStep = 32;
const lastRow = 10;

const longestWord = (leaders: Leader[]) =>
  Math.max(6, ...leaders.flatMap(({ name }) => name.split(/[ -]/).map(({ length }) => length)));

function Step({ place, winners }: { place: number; winners: Leader[] }) {
  const others = winners.length - mostOnAStep;
  return (
    <li
      data-place={place}
      data-shared={winners.length > 1}
      style={{ "--winners": Math.min(winners.length, mostOnAStep) }}
    >
      {place === 1 && <Icon name={icons.trophy} />}
      <p>
        {winners.slice(0, mostOnAStep).map(({ name }) => (
          <bdi key={name}>{name} </bdi>
        ))}
        {others > 0 && <span>{t().alsoTied(others)}</span>}
      </p>
      <div>
        <strong>{place}</strong> {t().points(winners[0]?.score ?? 0)}
      </div>
    </li>
  );
}

/** A step for each of the first three places, which equal scores share, and the other leaders beside them. */
export function Podium({ leaders }: { leaders: Leader[] }) {
  const steps = places
    .map((place) => ({ place, winners: leaders.filter((leader) => placeOf(leader, leaders) === place) }))
    .filter(({ winners }) => winners.length > 0);
  const onSteps = steps.reduce((count, { winners }) => count + winners.length, 0);
  const letters = steps.reduce((count, { winners }) => count + longestWord(winners), 0);
  const others = leaders.length - lastRow;
  return (
    <div class="drill-finish-line">
      <ol
        class="drill-podium"
        aria-label={t().podium}
        data-crowded={onSteps > 6}
        style={{ "--letters": letters }}
      >
        {steps.map((step) => (
          <Step key={step.place} {...step} />
        ))}
      </ol>
      {leaders.length > onSteps && (
        <div class="drill-runners-up">
          <Leaders leaders={leaders.slice(0, lastRow)} after={onSteps} />
          {others > 0 && <p class="drill-tied">{t().alsoTied(others)}</p>}
        </div>
      )}
    </div>
  );
}

import { HeatGrid, Legend } from "../../games/math/HeatGrid";
import { largestInDetail, reachOf } from "../../games/math/heat";
import type { Heat, Operation } from "../../games/math/messages";
import { t as mathWords } from "../../games/math/words";
import type { FactTotal } from "../routes/messages";
import { heatOf } from "./facts";
import { t } from "./words";

const operations: Operation[] = ["add", "subtract", "multiply", "divide"];

const triesAt = (facts: Heat[]) => facts.reduce((sum, { players }) => sum + players, 0);

function OneMap({ facts, operation }: { facts: Heat[]; operation: Operation }) {
  // One round with large numbers must not blur a year of times tables into bands.
  const large = facts.filter((fact) => reachOf([fact]) > largestInDetail);
  const leavesOut = large.length > 0 && triesAt(large) < triesAt(facts) / 4;
  return (
    <div>
      <h4>{mathWords().operations[operation]}</h4>
      <HeatGrid
        facts={facts}
        operation={operation}
        reach={leavesOut ? largestInDetail : reachOf(facts)}
        missed={t().heat.missed}
      />
      {leavesOut && <p class="report-note">{t().heat.leftOut(large.length, largestInDetail)}</p>}
    </div>
  );
}

export function HeatMaps({ facts }: { facts: FactTotal[] }) {
  const words = t().heat;
  const all = facts.map(heatOf);
  const met = operations.filter((operation) => all.some((fact) => fact.operation === operation));
  if (met.length === 0) return null;
  return (
    <section class="panel report-part report-heat">
      <h3>{words.title}</h3>
      <p class="report-note">{words.note}</p>
      <Legend missed={words.missed} />
      <div class="report-maps">
        {met.map((operation) => (
          <OneMap
            key={operation}
            operation={operation}
            facts={all.filter((fact) => fact.operation === operation)}
          />
        ))}
      </div>
    </section>
  );
}

import { useState } from "preact/hooks";
import type { Room } from "../../connection/room";
import { explain } from "../../i18n/problems";
import { Button } from "../../ui/Button";
import { Choices } from "../../ui/Choices";
import { Dialog } from "../../ui/Dialog";
import { Alert } from "../../ui/Field";
import { useLoaded } from "../../ui/hooks";
import { Waiting } from "../../ui/Notice";
import { resultOf, signs, written } from "./facts";
import { describeTally, HeatGrid, Legend, Mark } from "./HeatGrid";
import { gradeOf, largestInDetail, reachOf, worthPractising } from "./heat";
import type { Answers, Heat, Messages, Operation } from "./messages";
import { t } from "./words";

const operations: Operation[] = ["add", "subtract", "multiply", "divide"];
const weakestListed = 6;
const gridIcon = "M4 4h16v16H4zM4 12h16M12 4v16";

function Weakest({ facts, isAllQuick }: { facts: Heat[]; isAllQuick: boolean }) {
  const weakest = worthPractising(facts);
  if (weakest.length === 0) return isAllQuick ? <p>{t().heat.allQuick}</p> : null;
  return (
    <>
      <h3>{t().heat.weakest}</h3>
      <ul class="math-weakest">
        {weakest.slice(0, weakestListed).map((fact) => (
          <li key={written(fact)}>
            <Mark grade={gradeOf(fact)} />
            <strong>
              {written(fact)} = {resultOf(fact)}
            </strong>
            <span>{describeTally(fact)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

function Chart({ all, first }: { all: Heat[]; first?: Operation }) {
  const met = operations.filter((operation) => all.some((fact) => fact.operation === operation));
  const [operation = "add", setOperation] = useState(first && met.includes(first) ? first : met[0]);
  const [zoomed, setZoomed] = useState(false);
  const facts = all.filter((fact) => fact.operation === operation);
  const reach = reachOf(facts);
  const ranges = [
    { value: true, label: `0–${largestInDetail}` },
    { value: false, label: `0–${reach}` },
  ];
  return (
    <div class="math-heat">
      <HeatGrid
        facts={facts}
        operation={operation}
        reach={zoomed ? Math.min(reach, largestInDetail) : reach}
      />
      <div class="stack">
        <Legend />
        {met.length > 1 && (
          <Choices
            class="drill-chips"
            label={t().operation(t().operations[operation])}
            options={met.map((value) => ({ value, label: signs[value], spoken: t().operations[value] }))}
            value={operation}
            onChange={setOperation}
          />
        )}
        {reach > largestInDetail && (
          <Choices label={t().heat.range} options={ranges} value={zoomed} onChange={setZoomed} />
        )}
        <Weakest facts={facts} isAllQuick={worthPractising(all).length === 0} />
      </div>
    </div>
  );
}

interface HeatMapProps {
  room: Room<Messages>;
  whose: keyof Answers;
  /** The one to show first; by default, the latest round's. */
  operation?: Operation;
}

function HeatMap({ room, whose, operation = room.shared.peek().setting?.operation }: HeatMapProps) {
  const { value, problem } = useLoaded(() => room.query({ type: whose }), whose);
  if (problem) return <Alert>{explain(problem)}</Alert>;
  if (!value) return <Waiting />;
  return value.facts.length > 0 ? <Chart all={value.facts} first={operation} /> : <p>{t().heat.empty}</p>;
}

export function HeatMapCard({ room }: { room: Room<Messages> }) {
  return (
    <section class="drill-card stack">
      <h2>{t().heat.title.heat_map}</h2>
      <HeatMap room={room} whose="heat_map" />
    </section>
  );
}

export function HeatMapButton(props: HeatMapProps) {
  const [open, setOpen] = useState(false);
  const title = t().heat.title[props.whose];
  return (
    <>
      <Button icon={gridIcon} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Dialog title={title} wide onClose={() => setOpen(false)}>
          {props.whose === "class_heat_map" && <p class="soft">{t().heat.median}</p>}
          <HeatMap {...props} />
        </Dialog>
      )}
    </>
  );
}

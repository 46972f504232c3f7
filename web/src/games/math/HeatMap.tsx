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
import { HeatGrid, Legend, Mark } from "./HeatGrid";
import { largestInDetail, paceOf, quickMs, reachOf } from "./heat";
import type { Answers, Heat, Messages, Operation } from "./messages";
import { t } from "./words";

const operations: Operation[] = ["add", "subtract", "multiply", "divide"];
const slowestListed = 6;
const gridIcon = "M4 4h16v16H4zM4 12h16M12 4v16";

function Slowest({ facts }: { facts: Heat[] }) {
  const slowest = facts.filter(({ ms }) => ms > quickMs).sort((one, other) => other.ms - one.ms);
  if (slowest.length === 0) return <p>{t().heat.allQuick}</p>;
  return (
    <>
      <h3>{t().heat.slowest}</h3>
      <ul class="math-slowest">
        {slowest.slice(0, slowestListed).map((fact) => (
          <li key={written(fact)}>
            <Mark pace={paceOf(fact.ms)} />
            <strong>
              {written(fact)} = {resultOf(fact)}
            </strong>
            {t().heat.seconds(fact.ms)}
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
        <Slowest facts={facts} />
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

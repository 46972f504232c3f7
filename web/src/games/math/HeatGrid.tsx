import { signs } from "./facts";
import { type Grade, gradeOf, gridOf, quickMs, steadyMs, type Tally } from "./heat";
import type { Heat, Operation } from "./messages";
import { t } from "./words";

/** Each grade has a shape as well as a colour. */
export const Mark = ({ grade }: { grade?: Grade }) => <i class="math-mark" data-grade={grade} />;

/** "2.4 s, 3 misses" */
export function describeTally({ ms, solved, wrong }: Tally): string {
  const words = t().heat;
  const time = solved > 0 ? words.seconds(ms) : words.unsolved;
  return wrong > 0 ? `${time}, ${words.misses(wrong)}` : time;
}

interface Named {
  /** What a cross stands for, where that is not a recent miss. */
  missed?: string;
}

const nameOf = (grade: Grade, missed?: string) => (grade === "missed" && missed) || t().heat.grades[grade];

export function Legend({ missed }: Named) {
  const words = t().heat;
  return (
    <ul class="math-legend">
      <li>
        <Mark grade="quick" /> {words.grades.quick}, {words.upTo(quickMs)}
      </li>
      <li>
        <Mark grade="steady" /> {words.grades.steady}, {words.upTo(steadyMs)}
      </li>
      <li>
        <Mark grade="slow" /> {words.grades.slow}
      </li>
      <li>
        <Mark grade="missed" /> {nameOf("missed", missed)}
      </li>
      <li>
        <Mark /> {words.unseen}
      </li>
    </ul>
  );
}

function Cell({ tally, exists, missed }: Named & { tally: Tally | null; exists: boolean }) {
  if (tally === null) return <td>{exists && <Mark />}</td>;
  const told = `${nameOf(gradeOf(tally), missed)}, ${describeTally(tally)}`;
  return (
    <td title={told}>
      <Mark grade={gradeOf(tally)} />
      <span class="sr-only">{told}</span>
    </td>
  );
}

export function HeatGrid({
  facts,
  operation,
  reach,
  missed,
}: Named & {
  facts: Heat[];
  operation: Operation;
  reach: number;
}) {
  const words = t().heat;
  const { starts, band, cells } = gridOf(facts, reach);
  const exists = (row: number, column: number) =>
    operation === "subtract" ? column <= row : operation !== "divide" || row > 0 || band > 1;
  return (
    <table class="math-grid">
      <caption>
        {operation === "divide" ? words.divisionAxes : words.axes(signs[operation])}{" "}
        {band > 1 && words.bands(band)}
      </caption>
      <thead>
        <tr>
          <td>{signs[operation]}</td>
          {starts.map((start) => (
            <th key={start} scope="col">
              {start}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {cells.map((tallies, row) => (
          <tr key={row}>
            <th scope="row">{starts[row]}</th>
            {tallies.map((tally, column) => (
              <Cell key={column} tally={tally} exists={exists(row, column)} missed={missed} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

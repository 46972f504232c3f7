import { signs } from "./facts";
import { gridOf, type Pace, paceOf, quickMs, steadyMs } from "./heat";
import type { Heat, Operation } from "./messages";
import { t } from "./words";

/** Each pace has a shape as well as a colour. */
export const Mark = ({ pace }: { pace?: Pace }) => <i class="math-mark" data-pace={pace} />;

export function Legend() {
  const words = t().heat;
  return (
    <ul class="math-legend">
      <li>
        <Mark pace="quick" /> {words.paces.quick}, {words.upTo(quickMs)}
      </li>
      <li>
        <Mark pace="steady" /> {words.paces.steady}, {words.upTo(steadyMs)}
      </li>
      <li>
        <Mark pace="slow" /> {words.paces.slow}
      </li>
      <li>
        <Mark /> {words.unseen}
      </li>
    </ul>
  );
}

function Cell({ ms, exists }: { ms: number | null; exists: boolean }) {
  if (ms === null) return <td>{exists && <Mark />}</td>;
  const told = `${t().heat.paces[paceOf(ms)]}, ${t().heat.seconds(ms)}`;
  return (
    <td title={told}>
      <Mark pace={paceOf(ms)} />
      <span class="sr-only">{told}</span>
    </td>
  );
}

export function HeatGrid({
  facts,
  operation,
  reach,
}: {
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
        {cells.map((times, row) => (
          <tr key={row}>
            <th scope="row">{starts[row]}</th>
            {times.map((ms, column) => (
              <Cell key={column} ms={ms} exists={exists(row, column)} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

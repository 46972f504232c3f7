import { useId } from "preact/hooks";
import type { SetAssignment } from "../messages";
import { formatDay, type Period } from "./period";
import { t } from "./words";

/** As many as leave a member's report on one sheet of paper. */
const mostPrinted = 4;

interface HomeworkDoneProps {
  assignments: SetAssignment[];
  seat: number;
  period: Period;
}

/** A line for each piece that the member had in the period, the latest first. */
export function HomeworkDone({ assignments, seat, period }: HomeworkDoneProps) {
  const { zone, from = 0, to = Infinity } = period;
  const words = t().homework;
  const titleId = useId();
  const pieces = assignments
    .filter(({ set_at, due }) => set_at < to && (due ?? Infinity) >= from)
    .flatMap((piece) => piece.members.filter((row) => row.seat === seat).map((row) => ({ ...piece, ...row })))
    .reverse();
  if (pieces.length === 0) return null;
  return (
    <section class="panel report-part report-homework" aria-labelledby={titleId}>
      <div>
        <h3 id={titleId}>{words.title}</h3>
        {pieces.length > mostPrinted && <p class="report-note">{words.cut(mostPrinted, pieces.length)}</p>}
      </div>
      <ul>
        {pieces.map(({ id, title, due, times, done, late }, index) => (
          <li key={id} class={index < mostPrinted ? undefined : "screen-only"}>
            <bdi>{title}</bdi>{" "}
            <span>
              {[
                words.done(Math.min(done, times), times),
                late && words.late,
                due !== null && words.due(formatDay(due, zone, false)),
              ]
                .filter(Boolean)
                .join(", ")}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

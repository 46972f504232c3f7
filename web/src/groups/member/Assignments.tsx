import { useState } from "preact/hooks";
import { games } from "../../games";
import type { PlayerProps } from "../../games/game";
import { Button } from "../../ui/Button";
import { useNow } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { dayOf } from "../dates";
import type { Messages } from "../messages";
import { memberAddress } from "./session";
import { t } from "./words";

export type Assignment = Messages["seat"]["assignments"][number];

export const isDone = ({ done, times }: Assignment) => done >= times;

const star = "M12 2.5l2.9 6.2 6.6.9-4.8 4.7 1.2 6.7-5.9-3.3L6.1 21l1.2-6.7L2.5 9.6l6.6-.9z";
const mostStars = 10;
const finishedShown = 3;

/** A star for each time, filled once it is done. */
export function Stars({ assignment }: { assignment: Assignment }) {
  const { times } = assignment;
  const done = Math.min(assignment.done, times);
  return (
    <p class="homework-stars">
      {times <= mostStars && (
        <span>
          {Array.from({ length: times }, (_, time) => (
            <i key={time} data-done={time < done}>
              <Icon name={star} />
            </i>
          ))}
        </span>
      )}
      <strong>{done === times ? t().homework.allDone : t().homework.done(done, times)}</strong>
    </p>
  );
}

function Due({ assignment, now, zone }: { assignment: Assignment; now: number; zone?: string }) {
  const words = t().homework;
  const { due, late } = assignment;
  if (isDone(assignment)) return late ? <p class="soft">{words.doneLate}</p> : null;
  if (due === null) return null;
  if (now <= due) return <p class="soft">{words.due(dayOf(due, zone))}</p>;
  return (
    <p class="homework-late">
      <Icon name="alert" /> {words.overdue(dayOf(due, zone))}
    </p>
  );
}

const bySoonest = (a: Assignment, b: Assignment) =>
  (a.due ?? Number.MAX_SAFE_INTEGER) - (b.due ?? Number.MAX_SAFE_INTEGER) || a.id - b.id;

/** A member's homework: what is left, the soonest first, and then the latest that is done. */
export function Assignments({ room, shared, seat }: PlayerProps<Messages>) {
  const words = t().homework;
  const now = useNow(room, 30_000);
  const [showsAll, setShowsAll] = useState(false);
  const toDo = seat.assignments.filter((assignment) => !isDone(assignment)).sort(bySoonest);
  const finished = seat.assignments.filter(isDone).sort((a, b) => b.id - a.id);
  const shown = [...toDo, ...finished.slice(0, showsAll ? undefined : finishedShown)];
  return (
    <section class="stack">
      <h2>{words.title}</h2>
      {toDo.length === 0 && <p class="soft">{words.none}</p>}
      {shown.length > 0 && (
        <ul class="homework-list">
          {shown.map((assignment) => (
            <li key={assignment.id} data-done={isDone(assignment)}>
              <img src={games.find(({ id }) => id === assignment.game)?.art} alt="" width={96} height={96} />
              <div>
                <h3 dir="auto">
                  <a href={memberAddress(room.code, assignment.id)}>{assignment.title}</a>
                </h3>
                <Stars assignment={assignment} />
                <Due assignment={assignment} now={now} zone={shared.time_zone ?? undefined} />
              </div>
              <span class="homework-go">
                <Icon name={isDone(assignment) ? "check" : "play"} />
              </span>
            </li>
          ))}
        </ul>
      )}
      {shown.length < seat.assignments.length && (
        <div>
          <Button onClick={() => setShowsAll(true)}>{words.showAll}</Button>
        </div>
      )}
    </section>
  );
}

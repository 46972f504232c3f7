import { Hyphenated } from "../hyphens";
import type { Progress } from "../messages";
import { t } from "./words";

const mostBalloons = 6;
const lettersOnALine = 8;

/** The leaders' balloons rise as they mark boxes. They keep their order of arrival, so none jumps sideways. */
export function Race({ players, size }: { players: Progress[]; size: number }) {
  const words = t().stage;
  const started = players.filter(({ marked }) => marked > 0).sort((a, b) => b.marked - a.marked);
  const leaders = started.slice(0, mostBalloons);
  const top = Math.max(size, leaders[0]?.marked ?? 0);
  const fewest = leaders[leaders.length - 1]?.marked ?? 0;
  const tied = started.slice(mostBalloons).filter(({ marked }) => marked === fewest).length;
  // Every name gets the room of the longest, so that equal counts fly at one height.
  const nameLines = Math.max(3, ...leaders.map(({ name }) => Math.ceil(name.length / lettersOnALine)));
  return (
    <section class="bingo-race">
      <h3>{words.leaders}</h3>
      <ul style={{ "--name-lines": nameLines }}>
        {leaders
          .sort((a, b) => a.seat - b.seat)
          .map(({ seat, name, marked }) => (
            <li key={seat} style={{ "--rise": marked / top }}>
              <span class="bingo-balloon">
                {marked} <span class="sr-only">{words.marked(marked)}</span>
              </span>
              <bdi>
                <Hyphenated text={name} />
              </bdi>
            </li>
          ))}
      </ul>
      {tied > 0 && <p class="soft">{words.tied(tied, fewest)}</p>}
    </section>
  );
}

import { Hyphenated } from "../hyphens";
import type { HostView } from "../messages";
import { t } from "./words";

const mostShown = 24;
const mostAtFullSize = 5;
const mostEnvelopes = 14;

export const countInPlay = ({ items }: HostView) => items.filter(({ withdrawn }) => !withdrawn).length;

/** A sealed envelope for each guest who has written. Nothing that they wrote is drawn here. */
export function Writers({ host, size }: { host: HostView; size: number }) {
  const words = t().writers;
  const writers = host.players.filter(({ offers }) => offers > 0);
  const facts = countInPlay(host);
  const lacking = size ** 2 - facts;
  return (
    <section class="bingo-writers">
      <h3>{words.title}</h3>
      <ul
        aria-label={words.list}
        data-crowded={writers.length > mostAtFullSize}
        data-packed={writers.length > mostEnvelopes}
      >
        {writers.length === 0 && <li>{words.first}</li>}
        {writers.slice(-mostShown).map(({ seat, name }) => (
          <li key={seat}>
            <bdi>
              <Hyphenated text={name} />
            </bdi>
          </li>
        ))}
        {writers.length > mostShown && <li>{t().stage.more(writers.length - mostShown)}</li>}
      </ul>
      {facts > 0 && (
        <p class="bingo-tally" style={{ "--full": Math.min(1, facts / size ** 2) }}>
          <strong>{t().facts(facts)}</strong> <i />
          {lacking > 0 ? words.lacking(lacking) : words.enough}
        </p>
      )}
    </section>
  );
}

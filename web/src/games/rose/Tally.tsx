import type { Standing } from "./messages";
import { t } from "./words";

/** How each player's words ended, in order of name. It is for the host, so the projector's board leaves it out. */
export function Tally({ players }: { players: Standing[] }) {
  const byName = [...players].sort((one, other) => one.name.localeCompare(other.name));
  return (
    <dl class="rose-tally">
      {byName.map(({ seat, name, words_won, words_lost, words_given_up }) => (
        <div key={seat}>
          <dt>
            <bdi>{name}</bdi>
          </dt>
          <dd>{t().host.tally(words_won, words_lost, words_given_up)}</dd>
        </div>
      ))}
    </dl>
  );
}

import type { MissedWord } from "./messages";
import { t } from "./words";

export function MostMissed({ words }: { words: MissedWord[] }) {
  return (
    <dl class="rose-tally">
      {words.map(({ text, players }) => (
        <div key={text}>
          <dt>
            <bdi>{text}</bdi>
          </dt>
          <dd>{t().host.missedBy(players)}</dd>
        </div>
      ))}
    </dl>
  );
}

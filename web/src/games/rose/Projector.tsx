import { formatNumber } from "../../i18n/language";
import type { HostProps } from "../game";
import { Rose } from "./art/Rose";
import type { Messages, Standing } from "./messages";
import { useMusic } from "./music";
import { t } from "./words";

export function Scores({ players }: { players: Standing[] }) {
  if (players.length === 0) return <p class="rose-nobody">{t().host.nobody}</p>;
  return (
    <ol class="rose-scores" aria-label={t().host.scores}>
      {players.map(({ seat, name, words_won, score }) => (
        <li key={seat}>
          <bdi>{name}</bdi> <span>{t().wordsWon(words_won)}</span> <strong>{t().points(score)}</strong>
        </li>
      ))}
    </ol>
  );
}

export function Projector({ host: { players } }: HostProps<Messages>) {
  useMusic();
  const saved = players.reduce((sum, { words_won }) => sum + words_won, 0);
  return (
    <div class="rose-hall" data-crowded={players.length > 10}>
      <div class="rose-emblem">
        <Rose />
        <dl class="rose-tracker">
          <dt>{t().host.together}</dt>
          <dd>{formatNumber(saved)}</dd>
        </dl>
      </div>
      <section class="rose-page">
        <h2>{t().host.scores}</h2>
        <Scores players={players} />
      </section>
    </div>
  );
}

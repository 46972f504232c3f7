import { formatNumber } from "../../i18n/language";
import { t as common } from "../../i18n/words";
import type { HostProps } from "../game";
import { Rose } from "./art/Rose";
import type { Messages } from "./messages";
import { useMusic } from "./music";
import { Scores } from "./Scores";
import { t } from "./words";

export function Projector(props: HostProps<Messages>) {
  useMusic();
  const { players } = props.host;
  const saved = players.reduce((sum, { words_won }) => sum + words_won, 0);
  return (
    <div class="rose-hall" data-crowded={players.length > 12}>
      <div class="rose-emblem">
        <Rose />
        <dl class="rose-tracker">
          <dt>{t().host.together}</dt>
          <dd>{formatNumber(saved)}</dd>
        </dl>
      </div>
      <section class="rose-page">
        <h2>{players.length > 0 ? common().players(players.length) : t().onceUponATime}</h2>
        <Scores {...props} />
      </section>
    </div>
  );
}

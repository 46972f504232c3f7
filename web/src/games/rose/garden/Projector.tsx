import { useMemo, useRef } from "preact/hooks";
import { formatList, formatNumber } from "../../../i18n/language";
import type { HostProps } from "../../game";
import type { Messages, Standing } from "../messages";
import { useMusic } from "../music";
import { Garden } from "./Garden";
import { type Wonder, wonders } from "./plan";
import { t } from "./words";

const mostThanked = 3;

/** The last few players to have won a word while this page was open. */
function useGardeners(players: Standing[]): string[] {
  const seen = useRef({ players, seats: [] as number[] });
  const before = new Map(seen.current.players.map(({ seat, words_won }) => [seat, words_won]));
  const winners = players.filter(({ seat, words_won }) => words_won > (before.get(seat) ?? 0));
  const seats = [...new Set([...winners.map(({ seat }) => seat), ...seen.current.seats])].slice(
    0,
    mostThanked,
  );
  seen.current = { players, seats };
  // The marks keep a name in Arabic from reordering its neighbours.
  return seats.flatMap((seat) =>
    players.filter((row) => row.seat === seat).map(({ name }) => `\u2068${name}\u2069`),
  );
}

function nextStep(roses: number): string {
  const next = (Object.keys(wonders) as Wonder[]).find((wonder) => wonders[wonder] > roses);
  if (next) return t().until[next](wonders[next] - roses);
  return roses < 2 * wonders.full ? t().gilding : t().golden;
}

/** The garden that the room fills together. It counts for everyone, and compares nobody. */
export function Projector({ host: { players } }: HostProps<Messages>) {
  useMusic(players);
  const roses = players.reduce((sum, { words_won }) => sum + words_won, 0);
  const gardeners = useGardeners(players);
  const garden = useMemo(() => <Garden roses={roses} />, [roses]);
  return (
    <section class="rose-garden">
      {garden}
      <div class="rose-sky">
        <h2>
          {roses > 0 && <strong>{formatNumber(roses)} </strong>}
          {roses > 0 ? t().grown(roses) : t().title}
        </h2>
        <p>{roses > 0 ? nextStep(roses) : t().invitation}</p>
        {gardeners.length > 0 && <p class="rose-thanks">{t().thanks(formatList(gardeners))}</p>}
      </div>
    </section>
  );
}

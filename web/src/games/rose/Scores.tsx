import type { Room } from "../../connection/room";
import { formatNumber } from "../../i18n/language";
import { SeatButton } from "../../pages/host/SeatButton";
import { useSeatDialog } from "../../pages/host/SeatDialog";
import { t as hostWords } from "../../pages/host/words";
import { Icon } from "../../ui/Icon";
import type { HostProps } from "../game";
import type { Messages, Standing } from "./messages";
import { t } from "./words";

const mostShown = 60;
const lastMedal = 3;
const bud =
  "M7 4l2.5 2L12 3l2.5 3L17 4v4a5 5 0 0 1-10 0zM12 13v9M12 20q5 0 6-5-5 0-6 5M12 20q-4 0-5-4 4 0 5 4";

function Medal({ place }: Pick<Standing, "place">) {
  if (place === null || place > lastMedal) return <span class="rose-medal" />;
  return (
    <span class="rose-medal" data-place={place} role="img" aria-label={t().host.place(place)}>
      {place}
    </span>
  );
}

/** Nobody is shown to the class with a zero. */
const unlessZero = (count: number) => (count > 0 ? formatNumber(count) : "");

/** Everyone's total, best first. A name opens what the host can do about it. */
export function Scores({ room, host: { players, seats } }: HostProps<Messages>) {
  const { choose, dialog } = useSeatDialog(room as Room);
  const shown = players.slice(0, mostShown);
  if (players.length === 0) return <p class="rose-nobody">{t().host.nobody}</p>;
  return (
    <>
      <ul class="rose-scores" aria-label={t().host.scores}>
        {shown.map(({ seat, words_won, score, place }) => {
          const row = seats.find((each) => each.seat === seat);
          return (
            <li key={seat}>
              <Medal place={place} />
              {row && <SeatButton row={row} onClick={() => choose(seat)} />}
              <span class="rose-won" role="img" aria-label={t().wordsWon(words_won)}>
                {unlessZero(words_won)}
                <Icon name={bud} />
              </span>
              <strong role="img" aria-label={t().points(score)}>
                {unlessZero(score)}
              </strong>
            </li>
          );
        })}
      </ul>
      <p class="rose-legend">
        {players.length > mostShown && <span>{hostWords().roster.more(players.length - mostShown)}</span>}
        <span aria-hidden="true">
          <Icon name={bud} /> {t().host.legend}
        </span>
      </p>
      {dialog}
    </>
  );
}

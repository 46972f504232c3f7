import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { RosterRow } from "../../connection/messages";
import type { GameMessages } from "../../connection/room";
import type { HostProps } from "../../games/game";
import { language } from "../../i18n/language";
import { t as common } from "../../i18n/words";
import { announce } from "../../ui/Announcer";
import { classes } from "../../ui/classes";
import { useWakeLock } from "../../ui/hooks";
import { useGame } from "../game-context";
import { Invitation } from "../Invitation";
import { Roster } from "./Roster";
import { t } from "./words";

function useArrivalsAnnounced(seats: RosterRow[]) {
  const known = useRef(seats.length);
  useEffect(() => {
    const newest = seats.at(-1);
    if (newest && seats.length > known.current) announce(t().roster.joined(newest.name));
    known.current = seats.length;
  }, [seats.length]);
}

/** Keeps the screen on, and has the type grow with it. */
export function useProjecting() {
  useWakeLock();
  useLayoutEffect(() => {
    document.documentElement.classList.add("projecting");
    return () => document.documentElement.classList.remove("projecting");
  }, []);
}

/** The screen of a host without a seat, made to be read from the back of a room. */
export function Projector(props: HostProps<GameMessages>) {
  const { room, shared, host } = props;
  const { card, page } = useGame();
  const present = host.seats.filter(({ removed, watching }) => !removed && !watching);
  useArrivalsAnnounced(host.seats);
  useProjecting();

  const name = card.name[language.value];
  const isFilled = page.fillsProjector?.(shared);
  const layout = isFilled ? "projector-filled" : page.isUnderWay?.(shared) && "projector-under-way";
  return (
    <div class={classes("projector", layout)}>
      {isFilled ? (
        <h1 class="sr-only">{name}</h1>
      ) : (
        <div class="projector-invitation panel stack">
          <h1>{name}</h1>
          <Invitation room={room} bare />
        </div>
      )}
      <div class="projector-stage">
        <page.Projector {...props} />
      </div>
      {!isFilled && !page.listsPlayers && (
        <section
          class="projector-roster panel"
          aria-label={t().roster.title}
          data-crowded={present.length > 12}
        >
          <h2>{common().players(present.length)}</h2>
          <Roster room={room} rows={present} />
        </section>
      )}
    </div>
  );
}

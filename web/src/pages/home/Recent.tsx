import { useState } from "preact/hooks";
import { doorOf, hostOf, memberOf } from "../../connection/group-visits";
import { forget, groupGame, tagOf, type Visit, visits } from "../../connection/visits";
import { games } from "../../games";
import type { GameCard } from "../../games/game";
import { language, writeDay } from "../../i18n/language";
import { Button, IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { roomAddress } from "../host-room";
import { isModified, navigate } from "../router";
import parlour from "./parlour.svg";
import { t } from "./words";

const shownAtFirst = 3;

function Forget({ visit }: { visit: Visit }) {
  const words = t().recent;
  const [asking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon="close" label={words.forget(visit.code)} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={words.forgetTitle}
          yes={words.forgetYes}
          danger
          onYes={() => forget(visit.token)}
          onClose={() => setAsking(false)}
        >
          <p>{visit.host ? words.forgetHost : words.forgetGuest}</p>
        </Confirm>
      )}
    </>
  );
}

/** `card` is missing for a group. */
function RecentRoom({ visit, card }: { visit: Visit; card?: GameCard }) {
  const words = t().recent;
  const { code, host, solo, name, at } = visit;
  const alsoHosts = !host && visits.value.some((other) => other.code === code && other.host);
  const role = host ? words.host : name && words.guest(name);
  const who = solo ? words.solo : `${code} ${role ?? ""}`.trim();
  const day = writeDay(new Intl.DateTimeFormat(language.value, { day: "numeric", month: "short" }), at);
  const isUsualSolo = solo && !visit.hasOptions;
  const address = isUsualSolo && card ? card.paths[0] : roomAddress(code, alsoHosts);
  // The link names its player, so the room need not ask.
  function resume(event: MouseEvent) {
    if (isModified(event)) return;
    event.preventDefault();
    navigate(address, { player: tagOf(visit.token) });
  }
  return (
    <li class="recent-room">
      <a href={address} onClick={resume}>
        <img src={card?.art ?? parlour} alt="" width={64} height={56} />
        <span>
          <span class="sr-only">{words.open} </span>
          <strong dir="auto">{card?.name[language.value] ?? visit.title ?? code}</strong>{" "}
          <small class="soft">{`${who} · ${day}`}</small>
        </span>
      </a>
      {!isUsualSolo && <Forget visit={visit} />}
    </li>
  );
}

/** A group's door is listed only while nobody is signed in to it. */
const standsForGroup = (visit: Visit) =>
  visit.game === groupGame && (visit !== doorOf(visit.code) || !(memberOf(visit.code) ?? hostOf(visit.code)));

const hostsGroup = ({ game, host }: Visit) => host && game === groupGame;

/** The rooms that this browser has been in. */
export function Recent() {
  const [all, setAll] = useState(false);
  // A class is opened all year, so a few other games must not push it out of sight.
  const rooms = [...visits.value]
    .sort((a, b) => Number(hostsGroup(b)) - Number(hostsGroup(a)))
    .flatMap((visit) => {
      const card = games.find(({ id }) => id === visit.game);
      return card || standsForGroup(visit) ? [{ visit, card }] : [];
    });
  if (rooms.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t().recent.title}</h2>
      <ul class="recent">
        {rooms.slice(0, all ? undefined : shownAtFirst).map((room) => (
          <RecentRoom key={room.visit.token} {...room} />
        ))}
      </ul>
      {!all && rooms.length > shownAtFirst && (
        <div>
          <Button onClick={() => setAll(true)}>{t().recent.all}</Button>
        </div>
      )}
    </section>
  );
}

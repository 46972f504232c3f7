import { useState } from "preact/hooks";
import { language } from "../../../i18n/language";
import { act } from "../../../pages/act";
import { ConnectionHelp } from "../../../pages/host/ConnectionHelp";
import { SeatButton } from "../../../pages/host/SeatButton";
import { roomAddress } from "../../../pages/host-room";
import { Invitation } from "../../../pages/Invitation";
import { Button, LinkButton } from "../../../ui/Button";
import { useLasting, useNow, useWakeLock } from "../../../ui/hooks";
import { type GroupProps, isWaiting, membersOf, wordsFor } from "../group";
import { icons } from "../icons";
import { useMemberDialog } from "../members/MemberDialog";
import { Heading, useFirst } from "../parts";
import { cardOf, type Planned } from "../plans";
import { t } from "../words";
import { GameTiles } from "./GameTiles";
import { Gather } from "./Gather";
import { ShowNames } from "./ShowNames";
import { StartGame } from "./StartGame";

const namesAtFirst = 60;
const lonelyAfterMs = 60_000;

function NowPlaying({ room, shared }: GroupProps) {
  const card = shared.activity && cardOf(shared.activity.game);
  if (!card) return null;
  return (
    <section class="panel host-playing">
      <img src={card.art} alt="" width={320} height={200} />
      <h2>{t().today.playing(card.name[language.value])}</h2>
      <LinkButton kind="primary" icon="projector" href={roomAddress(room.code)}>
        {t().today.showGame}
      </LinkButton>
      <Gather room={room} />
    </section>
  );
}

function WhoIsHere(props: GroupProps) {
  const { room, shared, host } = props;
  const words = t().today;
  const now = useNow(room, 5000);
  const { choose, dialog } = useMemberDialog(props);
  const members = membersOf(host);
  const here = members.filter(({ online }) => online).length;
  const { shown, showAll } = useFirst(members, namesAtFirst);
  const waiting = members.filter(({ seat }) => isWaiting(host, seat, now));
  const isLonely = useLasting(members.length > 0 && here === 0, lonelyAfterMs);

  return (
    <section class="panel stack host-here">
      <Heading title={words.whoIsHere}>
        <p role="status">{members.length > 0 && words.here(here, members.length)}</p>
      </Heading>
      {waiting.map(({ seat, name }) => (
        <div class="callout row" key={seat}>
          <p>{words.needsHelp(name)}</p>
          <Button icon={icons.clock} onClick={() => act(room, { type: "clear_wait", seat })}>
            {t().member.clearWait}
          </Button>
        </div>
      ))}
      {members.length === 0 && <p class="soft">{wordsFor(shared).nobody}</p>}
      <ul class="roster">
        {shown.map((row) => (
          <li key={row.seat}>
            <SeatButton row={{ ...row, freed: false }} onClick={() => choose(row.seat)} />
          </li>
        ))}
      </ul>
      {showAll}
      {isLonely && <ConnectionHelp info={room.info.value} />}
      {dialog}
    </section>
  );
}

/** This page may be on the projector, so it shows no results and no secrets. */
export function Today(props: GroupProps) {
  const { room, shared } = props;
  const [chosen, choose] = useState<Planned | null>(null);
  useWakeLock();
  return (
    <div class="host-today" data-playing={shared.activity !== null}>
      <NowPlaying {...props} />
      <section class="panel stack host-choose">
        <h2>{shared.activity ? t().today.nextGame : t().today.choose}</h2>
        <GameTiles onChoose={choose} />
      </section>
      <section class="panel stack host-door" aria-label={t().today.wayIn}>
        {shared.has_register && <ShowNames {...props} />}
        <Invitation room={room} bare={shared.has_register} />
      </section>
      <WhoIsHere {...props} />
      {chosen && <StartGame {...props} game={chosen} onClose={() => choose(null)} />}
    </div>
  );
}

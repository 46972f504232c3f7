import { useState } from "preact/hooks";
import { backgroundUrl } from "../../../connection/api";
import { formatList } from "../../../i18n/language";
import { announce } from "../../../ui/Announcer";
import type { HostProps } from "../../game";
import { Celebration, useNewWinners } from "../Celebration";
import type { Messages } from "../messages";
import { FinaleStage } from "../party/Finale";
import { Balls, Picture } from "../Scenery";
import { Winners } from "../Winners";
import { t as guest } from "../words";
import { CardCheck } from "./CardCheck";
import { FinaleControls } from "./FinaleControls";
import { HostActions } from "./HostTools";
import { Owners } from "./Owners";
import { Race } from "./Race";
import { Writers } from "./Writers";
import { t } from "./words";

/** How to play, beside the host's picture, which the panels would otherwise hide. */
function Steps({ picture }: { picture: string | null }) {
  return (
    <div class="bingo-welcome">
      {picture && (
        <div class="bingo-poster">
          <img src={picture} alt="" />
        </div>
      )}
      <ol class="bingo-steps">
        {t().stage.steps.map((step, place) => (
          <li key={step} style={{ "--rise": (place + 1) / 3 }}>
            <span class="bingo-balloon">{place + 1}</span>
            <span>{step}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Projector(props: HostProps<Messages>) {
  const { room, shared, host } = props;
  const [checked, check] = useState<number | null>(null);
  const [cheer, setCheer] = useState({ round: 0, names: "" });
  useNewWinners(shared.winners, (fresh) => {
    const names = formatList(fresh.map(({ name }) => name));
    announce(guest().haveBingo(names, fresh.length));
    setCheer({ round: cheer.round + 1, names });
  });

  const owned = shared.revealed ? host.items.filter(({ owner, withdrawn }) => owner && !withdrawn) : [];
  const picture = backgroundUrl(room.info.value);
  const hasBegun = host.players.some(({ marked }) => marked > 0);
  const unlisted = host.players.filter(({ bingo }) => bingo).length - shared.winners.length;
  const { finale } = shared;
  // A fact on stage has the whole floor.
  const showsWinners = finale ? finale.step === finale.last_step && shared.winners.length > 0 : hasBegun;

  function floor() {
    if (shared.phase === "collecting") return <Writers host={host} size={shared.size} />;
    if (finale) return <FinaleStage finale={finale} shared={shared} isLoud />;
    if (owned.length > 0) return <Owners items={owned} />;
    return hasBegun ? <Race players={host.players} size={shared.size} /> : <Steps picture={picture} />;
  }

  return (
    <div class="bingo-stage bingo-paper">
      <Picture url={picture} />
      <header>
        <Balls />
        <h2 dir="auto">{shared.title || guest().untitled}</h2>
      </header>
      <div class="bingo-floor">
        {floor()}
        {showsWinners && (
          <section class="bingo-podium">
            <h3>{guest().winners}</h3>
            {shared.winners.length === 0 && <p class="soft">{t().stage.noWinner}</p>}
            <Winners winners={shared.winners} onCheck={check} />
            {unlisted > 0 && <p class="soft">{t().stage.more(unlisted)}</p>}
          </section>
        )}
      </div>
      {finale && <FinaleControls room={room} finale={finale} />}
      {(!finale || finale.step === finale.last_step) && <HostActions {...props} />}
      {checked !== null && <CardCheck {...props} seat={checked} onClose={() => check(null)} />}
      {cheer.round > 0 && <Celebration key={cheer.round} caption={cheer.names} />}
    </div>
  );
}

import { useId } from "preact/hooks";
import { backend } from "../../connection/backend";
import { games } from "../../games";
import type { GameCard } from "../../games/game";
import { language } from "../../i18n/language";
import { Frame } from "../../ui/Frame";
import { CodeForm } from "../CodeForm";
import { HostLink } from "../HostLink";
import { GroupLinks } from "./GroupLinks";
import parlour from "./parlour.svg";
import { Recent } from "./Recent";
import { t } from "./words";

function Card({ card }: { card: GameCard }) {
  const tag = language.value;
  const nameId = useId();
  return (
    <li class="game-card">
      <img src={card.art} alt="" width={320} height={200} />
      <div>
        <h3 id={nameId}>
          <a href={card.paths[0]}>{card.name[tag]}</a>
        </h3>
        <p class="soft">{card.blurb[tag]}</p>
        {backend.isShared && <p class="game-card-players">{card.players[tag]}</p>}
        <div class="game-card-ways">
          {/* The card's own link lies over this, and takes its taps. */}
          <span class="button button-primary" aria-hidden="true">
            {t().play}
          </span>
          <HostLink kind="quiet" path={card.paths[0]} aria-describedby={nameId}>
            {t().host}
          </HostLink>
        </div>
      </div>
    </li>
  );
}

export function Home() {
  return (
    <Frame class="home">
      <div class="hearth">
        <div class="hearth-inner">
          <h1>{t().welcome}</h1>
          <p class="hearth-promise">{backend.isShared ? t().promise : t().alone.promise}</p>
          <img src={parlour} alt="" width={640} height={400} />
          {backend.isShared && (
            <div class="hearth-code">
              <div class="panel">
                <CodeForm />
              </div>
            </div>
          )}
        </div>
      </div>
      <div class="shelves">
        <Recent />
        <section class="home-games">
          <h2>{t().games}</h2>
          <ul class="game-cards">
            {games.map((card) => (
              <Card key={card.id} card={card} />
            ))}
          </ul>
          <div class="home-groups">
            {backend.isShared ? <GroupLinks /> : <p class="soft">{t().alone.others}</p>}
          </div>
        </section>
        <p class="home-footer soft">
          {t().footer} <a href="privacy">{t().privacy}</a>
        </p>
      </div>
    </Frame>
  );
}

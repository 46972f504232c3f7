import { HostLink } from "../HostLink";
import { useId } from "preact/hooks";
import { backend } from "../../connection/backend";
import { games } from "../../games";
import type { GameCard } from "../../games/game";
import { language } from "../../i18n/language";
import { LinkButton } from "../../ui/Button";
import { Frame } from "../../ui/Frame";
import { CodeForm } from "../CodeForm";
import parlour from "./parlour.svg";
import { Recent } from "./Recent";
import { t } from "./words";

const boardIcon = "M4 4h16v11H4zM8 20l2-5M16 20l-2-5M8 8h8M8 11.5h4";
const balloonIcon = "M12 3a6 6 0 0 0-6 6c0 4 3.5 7 6 7s6-3 6-7a6 6 0 0 0-6-6zM12 16c-2 2 2 3 0 5.5";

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

function GroupLinks() {
  return (
    <>
      <p class="soft">{t().groups.lead}</p>
      <LinkButton icon={boardIcon} href="class">
        {t().groups.class.title}
      </LinkButton>
      <LinkButton icon={balloonIcon} href="party">
        {t().groups.party.title}
      </LinkButton>
    </>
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
          {backend.isShared && (<div class="hearth-code">
            <div class="panel">
              <CodeForm />
            </div>
          </div>)}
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
          <div class="home-groups">{backend.isShared ? <GroupLinks /> : <p class="soft">{t().alone.others}</p>}</div>
        </section>
        <p class="home-footer soft">
          {t().footer} <a href="privacy">{t().privacy.title}</a>
        </p>
      </div>
    </Frame>
  );
}

import { useId } from "preact/hooks";
import { games } from "../../games";
import type { GameCard } from "../../games/game";
import { language } from "../../i18n/language";
import { LinkButton } from "../../ui/Button";
import { Frame } from "../../ui/Frame";
import { CodeForm } from "../CodeForm";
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
        <p class="game-card-players">{card.players[tag]}</p>
        <div class="game-card-ways">
          {/* The card's own link lies over this, and takes its taps. */}
          <span class="button button-primary" aria-hidden="true">
            {t().play}
          </span>
          <LinkButton kind="quiet" href={`${card.paths[0]}?host`} aria-describedby={nameId}>
            {t().host}
          </LinkButton>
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
          <p class="hearth-promise">{t().promise}</p>
          <img src={parlour} alt="" width={640} height={400} />
          <div class="hearth-code">
            <div class="panel">
              <CodeForm />
            </div>
          </div>
        </div>
      </div>
      <div class="shelves">
        <Recent />
        <section class="stack">
          <h2>{t().games}</h2>
          <ul class="game-cards">
            {games.map((card) => (
              <Card key={card.id} card={card} />
            ))}
          </ul>
        </section>
        <p class="home-footer soft">
          {t().footer} <a href="privacy">{t().privacy.title}</a>
        </p>
      </div>
    </Frame>
  );
}

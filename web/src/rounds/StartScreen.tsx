import { backend } from "../connection/backend";
import type { GameCard } from "../games/game";
import { language } from "../i18n/language";
import { CodeForm } from "../pages/CodeForm";
import { Icon } from "../ui/Icon";
import { TileText } from "./Title";
import { t } from "./words";

export const startScreenPath = "play2learn";

/** Play2Learn's front door, which leads to each drill's start page. */
export function StartScreen({ cards }: { cards: GameCard[] }) {
  return (
    <div class="drill-hub">
      <h1>
        <TileText text="Play2Learn" />
      </h1>
      <p>{t().pickOne}</p>
      <ul class="drill-doors">
        {cards.map((card) => (
          <li key={card.id} class="drill-card">
            <img src={card.art} alt="" width={320} height={200} />
            <div>
              <h2>
                <a href={card.paths[0]}>{card.name[language.value]}</a>
              </h2>
              <p>{card.blurb[language.value]}</p>
              <Icon name="play" />
            </div>
          </li>
        ))}
      </ul>
      {backend.isShared && (
        <div class="drill-card drill-hub-code">
          <CodeForm />
        </div>
      )}
    </div>
  );
}

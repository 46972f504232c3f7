import { language } from "../../../i18n/language";
import { type Planned, withPlans } from "../plans";

export const GameTiles = withPlans<{ onChoose(game: Planned): void }>(({ planned, onChoose }) => {
  return (
    <ul class="host-games">
      {planned.map((game) => (
        <li key={game.card.id}>
          <button type="button" onClick={() => onChoose(game)}>
            <img src={game.card.art} alt="" width={320} height={200} />
            <span>{game.card.name[language.value]}</span>
          </button>
        </li>
      ))}
    </ul>
  );
});

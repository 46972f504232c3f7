import type { ComponentType } from "preact";
import { games } from "../../games";
import type { GameCard } from "../../games/game";
import type { GamePlans } from "../../games/plans";
import { lazily } from "../../ui/lazily";

export interface Planned {
  card: GameCard;
  plans: GamePlans;
}

export const cardOf = (game: string) => games.find(({ id }) => id === game);

/** Fetches every game's plans before it draws a component, and gives them to it as `planned`. */
export function withPlans<Props extends object>(Part: ComponentType<Props & { planned: Planned[] }>) {
  return lazily<Props>(async () => {
    const planned = await Promise.all(games.map(async (card) => ({ card, ...(await card.loadPlans()) })));
    return (props) => <Part {...props} planned={planned} />;
  });
}

import { formatList } from "../../i18n/language";
import type { AtTables } from "../game";
import { Dial } from "./art/Dial";
import { Moon } from "./art/Moon";
import type { Messages, SharedView } from "./messages";
import { isUnderWay } from "./props";
import { Supplies } from "./Supplies";
import { t } from "./words";

function stateOf(shared: SharedView): string {
  const { phase, level, levels, players } = shared;
  const words = t().summary;
  if (phase === "lobby") return words.seated(players.length);
  if (phase === "won") return words.won;
  if (phase === "lost") return words.reached(level);
  const absent = players.filter(({ online, bot, cards }) => !online && !bot && cards > 0);
  if (absent.length > 0) return t().waitingFor(formatList(absent.map(({ name }) => name)));
  return `${t().level(level)} ${t().ofLevels(levels)}`;
}

function Summary({ shared }: { shared: SharedView }) {
  const { phase, level, levels } = shared;
  const cleared = phase === "won" ? levels : Math.max(0, level - 1);
  return (
    <div class="mind-summary" data-outcome={phase}>
      <div class="mind-summary-dial" aria-hidden="true">
        <Dial value={(100 * cleared) / levels} />
        {level > 0 ? <b key={level}>{level}</b> : <Moon value={50} />}
      </div>
      <p>{stateOf(shared)}</p>
      {shared.lives > 0 && (
        <Supplies lives={shared.lives} mostLives={shared.most_lives} shurikens={shared.shurikens} />
      )}
    </div>
  );
}

export const tables: AtTables<Messages> = {
  Summary,
  seated: ({ players }) => players.map(({ name }) => name),
  canStart: (shared) => !isUnderWay(shared) && shared.players.length > 1,
  optionsLike: (all) => ({ lowest_card: all[0]?.lowest_card, blind: all.every(({ blind }) => blind) }),
};

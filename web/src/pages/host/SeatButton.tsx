import type { RosterRow } from "../../connection/messages";
import { Icon } from "../../ui/Icon";
import { t } from "./words";

function stateOf({ removed, freed, bot, online, watching }: RosterRow) {
  if (removed) return "removed";
  if (freed) return "freed";
  if (bot) return "bot";
  if (watching) return "watching";
  return online ? "online" : "offline";
}

const stateIcons = {
  online: "check",
  offline: "offline",
  bot: "bot",
  watching: "eye",
  freed: "key",
  removed: "close",
} as const;

/** A player's name, with a mark whose shape tells whether they are there. */
export function SeatButton({ row, onClick }: { row: RosterRow; onClick(): void }) {
  const state = stateOf(row);
  const said = t().roster.states[state];
  return (
    <button
      type="button"
      class={`seat seat-${state}`}
      title={said}
      aria-label={`${row.name}, ${said}`}
      onClick={onClick}
    >
      <Icon name={stateIcons[state]} />
      <bdi>{row.name}</bdi>
    </button>
  );
}

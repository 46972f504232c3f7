import { Icon, type IconName } from "../../ui/Icon";
import { tremble } from "./art/icons";
import type { Phase, PlayerView, SharedView } from "./messages";
import { t } from "./words";

const icons = {
  away: "offline",
  hesitating: tremble,
  ready: "check",
  agreed: "check",
} satisfies Record<string, IconName>;

function stateOf(player: PlayerView, phase: Phase): keyof typeof icons | null {
  if (!player.online && !player.bot) return "away";
  if (player.hesitating) return "hesitating";
  if (phase === "focusing" && player.ready) return "ready";
  return player.agreed ? "agreed" : null;
}

function Seat({ player, phase }: { player: PlayerView; phase: Phase }) {
  const state = stateOf(player, phase);
  return (
    <li class="mind-seat" data-state={state}>
      <span class="mind-backs" style={{ "--count": player.cards }} aria-hidden="true">
        {Array.from({ length: player.cards }, (_, place) => (
          <i key={place} style={{ "--place": place }} />
        ))}
      </span>
      <span class="mind-tally" aria-hidden="true">
        {player.cards}
        {state && <Icon name={icons[state]} />}
      </span>
      <strong class="mind-name">
        {player.bot && <Icon name="bot" />} <bdi>{player.name}</bdi>
        {player.bot && <span class="sr-only"> ({t().bot})</span>}
      </strong>{" "}
      <span class="mind-seat-state">
        <span class={state ? "sr-only" : undefined}>{t().cards(player.cards)} </span>
        {state && <Icon name={icons[state]} />} {state && t().states[state]}
      </span>
    </li>
  );
}

export function Seats({ shared, players }: { shared: SharedView; players: PlayerView[] }) {
  return (
    <ul class="mind-seats" aria-label={t().team}>
      {players.map((player) => (
        <Seat key={player.seat} player={player} phase={shared.phase} />
      ))}
    </ul>
  );
}

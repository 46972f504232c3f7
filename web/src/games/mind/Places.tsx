import { formatList } from "../../i18n/language";
import { t as common } from "../../i18n/words";
import { act } from "../../pages/act";
import { Button, LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { crescent } from "./art/icons";
import { Moon } from "./art/Moon";
import type { PlayerView } from "./messages";
import type { TableProps } from "./props";
import { t } from "./words";

const fewestDrawn = 4;

function Place({ room, player, moon }: Pick<TableProps, "room"> & { player: PlayerView; moon: number }) {
  const you = room.you.value;
  const isBot = player.bot && player.online;
  const note = isBot ? t().bot : player.online ? "" : t().states.away;
  return (
    <li class="mind-place">
      {isBot ? <Icon name="bot" /> : <Moon value={moon} />}
      <bdi class="mind-name">{player.name || t().you}</bdi>{" "}
      <small>{player.seat === you.seat && player.name ? t().you : note}</small>
      {you.host && note && (
        <Button
          kind="quiet"
          class="button-round"
          icon="close"
          aria-label={t().lobby.remove(player.name)}
          onClick={() => act(room, { type: "remove", seat: player.seat })}
        />
      )}
    </li>
  );
}

const isSending = (room: TableProps["room"], type: string) =>
  room.pending.value.some((sent) => sent.type === type);

const maySetUp = ({ room, shared }: TableProps) =>
  room.you.value.host || (shared.players_may_start && !room.seat.value?.watching);

/** The places between games, and the host's say in who fills them. */
export function Places({ room, shared }: TableProps) {
  const { players, seats, watchers } = shared;
  const drawn = Math.min(seats, Math.max(fewestDrawn, players.length + 1));
  const places = Array.from({ length: drawn }, (_, place) => place);
  const addBot = (
    <Button
      kind="quiet"
      icon="plus"
      busy={isSending(room, "add_bot")}
      onClick={() => act(room, { type: "add_bot" })}
    >
      {t().lobby.addBot}
    </Button>
  );
  return (
    <>
      <ul class="mind-places" data-large={drawn > fewestDrawn} aria-label={common().players(players.length)}>
        {places.map((place) => {
          const player = players[place];
          if (player)
            return <Place key={player.seat} room={room} player={player} moon={(100 * (place + 1)) / drawn} />;
          return (
            <li class="mind-place" data-free key={`free ${place - players.length}`}>
              {maySetUp({ room, shared }) && place === players.length ? addBot : t().lobby.free}
            </li>
          );
        })}
      </ul>
      {watchers.length > 0 && (
        <p class="mind-hint">
          <Icon name="eye" /> {t().watching.names(formatList(watchers.map(({ name }) => name)))}
        </p>
      )}
    </>
  );
}

function RecordFull({ room }: Pick<TableProps, "room">) {
  const words = t().recordFull;
  if (room.info.value.solo) return <p class="callout">{words.alone}</p>;
  return (
    <>
      <p class="callout">{room.you.value.host ? words.host : words.guest}</p>
      <LinkButton kind="primary" big href="mind">
        {words.newTable}
      </LinkButton>
    </>
  );
}

function SitButton({ room, shared }: TableProps) {
  if (shared.players.length >= shared.seats) return <p class="callout">{t().watching.noSeat}</p>;
  return (
    <Button kind="primary" big busy={isSending(room, "sit")} onClick={() => act(room, { type: "sit" })}>
      {t().watching.sit}
    </Button>
  );
}

/** A win earns the blind game, and a blind table can always go back. */
function BlindOffer({ room, shared: { blind, phase } }: TableProps) {
  if (!blind && phase !== "won") return null;
  return (
    <>
      <Button icon={blind ? "undo" : crescent} onClick={() => act(room, { type: "start", blind: !blind })}>
        {blind ? t().blind.leave : t().blind.offer}
      </Button>
      <p class="mind-hint">{t().blind.explained}</p>
    </>
  );
}

export function StartButton({ room, shared, label }: TableProps & { label: string }) {
  if (room.info.value.record_full) return <RecordFull room={room} />;
  if (room.seat.value?.watching) return <SitButton room={room} shared={shared} />;
  if (!maySetUp({ room, shared })) return <p class="mind-hint">{t().lobby.hostStarts}</p>;
  const tooFew = shared.players.length < 2;
  return (
    <>
      <Button
        kind="primary"
        big
        aria-disabled={tooFew}
        busy={isSending(room, "start")}
        onClick={() => act(room, { type: "start" })}
      >
        {label}
      </Button>
      {!tooFew && <BlindOffer room={room} shared={shared} />}
      {!room.you.value.host && shared.host_away && <p class="mind-hint">{t().lobby.hostAway}</p>}
      {tooFew && <p class="mind-hint">{t().problems.too_few_players}</p>}
    </>
  );
}

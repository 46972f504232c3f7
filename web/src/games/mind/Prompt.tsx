import { useEffect } from "preact/hooks";
import { formatList } from "../../i18n/language";
import { act } from "../../pages/act";
import { Button } from "../../ui/Button";
import { useNow } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { shuriken } from "./art/icons";
import type { PlayerView } from "./messages";
import { teamOf, whoIs } from "./names";
import { isLarge, playerHere, type TableProps } from "./props";
import { sounds } from "./sounds";
import { headline } from "./story";
import { t } from "./words";

const beatMs = 500;
const mostNamed = 3;

const secondsUntil = (time: number, now: number) => Math.max(0, Math.ceil((time - now) / 1000));

function Countdown({ room, until }: Pick<TableProps, "room"> & { until: number }) {
  const beat = Math.min(3, Math.max(1, Math.ceil((until - useNow(room, 50)) / beatMs)));
  useEffect(sounds.beat, [beat]);
  return (
    <p class="mind-headline mind-countdown" aria-hidden="true" key={beat}>
      {beat}
    </p>
  );
}

function Absence({ room, player }: Pick<TableProps, "room"> & { player: PlayerView }) {
  const seconds = secondsUntil(player.replaceable_at ?? 0, useNow(room, 500));
  if (seconds > 0 && !room.you.value.host) return <p class="mind-hint">{t().botIn(player.name, seconds)}</p>;
  return (
    <Button icon="bot" onClick={() => act(room, { type: "hand_to_bot", seat: player.seat })}>
      {t().handToBot(player.name)}
    </Button>
  );
}

function waitingFor(players: PlayerView[]) {
  if (players.length > mostNamed) return t().waitingForMany(players.length);
  return players.length > 0 ? t().waitingFor(formatList(players.map(({ name }) => name))) : t().allReady;
}

function Focusing({ room, shared }: TableProps) {
  const { players, last, until } = shared;
  const me = playerHere({ room, shared });
  const ready = me?.ready || room.pending.value.some(({ type }) => type === "ready");
  const absent = room.seat.value?.watching ? [] : players.filter(({ online, bot }) => !online && !bot);
  const waiting = waitingFor(players.filter((player) => player !== me && !player.ready));
  return (
    <>
      {until === null ? (
        <p class="mind-headline" data-event={last?.event}>
          {last && headline(last, whoIs(teamOf(shared), room.you.value.seat))}
        </p>
      ) : (
        <Countdown room={room} until={until} />
      )}
      {me ? (
        <Button
          class="mind-ready"
          kind={ready ? "quiet" : "primary"}
          icon={ready ? "check" : undefined}
          aria-disabled={ready}
          data-leads
          onClick={() => ready || room.send({ type: "ready" })}
        >
          {ready ? waiting : t().ready}
        </Button>
      ) : (
        <p class="mind-hint">{waiting}</p>
      )}
      {/* A large table has the space to deal with one at a time. */}
      {absent.slice(0, isLarge(shared) ? 1 : undefined).map((player) => (
        <Absence key={player.seat} room={room} player={player} />
      ))}
    </>
  );
}

function Voting({ room, shared }: TableProps) {
  const me = playerHere({ room, shared });
  const seconds = secondsUntil(shared.until ?? 0, useNow(room));
  const agreed = me?.agreed || room.pending.value.some((sent) => sent.type === "shuriken" && sent.agree);
  const undecided = shared.players.filter((player) => player !== me && !player.agreed);
  const vote = (agree: boolean) => room.send({ type: "shuriken", agree });
  return (
    <>
      <p class="mind-headline">
        {t().vote.question} <small role="timer">{t().vote.seconds(seconds)}</small>
      </p>
      <p class="mind-hint">{agreed || !me ? waitingFor(undecided) : t().vote.effect}</p>
      {me && (
        <div class="row">
          <Button kind="primary" icon={shuriken} aria-disabled={agreed} data-leads onClick={() => vote(true)}>
            {t().vote.yes}
          </Button>
          <Button onClick={() => vote(false)}>{t().vote.no}</Button>
        </div>
      )}
    </>
  );
}

function hintInPlay({ room, shared }: TableProps) {
  const me = playerHere({ room, shared });
  if (!room.online.value) return t().hints.offline;
  if (!me) return room.you.value.seat === null ? t().hints.hush : "";
  if (me.cards === 0) return t().hints.done;
  if (shared.blind) return t().blind.hint;
  return shared.level === 1 ? t().hints.first : t().hints.hush;
}

/** What is going on, and what to do about it. */
export function Prompt(props: TableProps) {
  const { phase, level } = props.shared;
  const isOnlooker = props.room.you.value.seat !== null && !playerHere(props);
  const seat = props.room.seat.value;
  const isLearning = phase === "playing" && level <= 2 && playerHere(props);
  return (
    <div class="mind-prompt">
      {phase === "focusing" && <Focusing {...props} />}
      {phase === "voting" && <Voting {...props} />}
      {phase === "playing" && <p class="mind-hint">{hintInPlay(props)}</p>}
      {isOnlooker && (
        <p class="mind-hint mind-onlooker">
          <Icon name="eye" /> {seat?.watching && !seat.queued ? t().watching.hint : t().hints.watching}
        </p>
      )}
      {isLearning && <p class="mind-hint mind-keys">{t().hints.keys}</p>}
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { games } from "../../games";
import type { PlayerProps } from "../../games/game";
import { language } from "../../i18n/language";
import { OfflineBanner } from "../../pages/OfflineBanner";
import { announce } from "../../ui/Announcer";
import { Button } from "../../ui/Button";
import { useWakeLock } from "../../ui/hooks";
import type { Messages } from "../messages";
import { OwnProgress } from "../reports/OwnProgress";
import { Assignments } from "./Assignments";
import { Hearth, MemberFrame } from "./MemberFrame";
import { t } from "./words";

const armchair = "M6 11V8c0-5 12-5 12 0v3M3 13a2 2 0 0 1 4 0v2h10v-2a2 2 0 0 1 4 0v6H3zM6 19v2M18 19v2";

/** The way to the parlour from a game's top bar. `label` must hold `count`. */
export function ParlourButton({ label, count, onClick }: { label: string; count: string; onClick(): void }) {
  return (
    <Button
      kind="quiet"
      class="parlour-button"
      icon={armchair}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      {count && <small>{count}</small>}
    </Button>
  );
}

function GameUnderWay({ game, onRejoin }: { game: string; onRejoin(): void }) {
  const card = games.find(({ id }) => id === game);
  if (!card) return null;
  return (
    <section class="panel parlour-game">
      <img src={card.art} alt="" width={160} height={100} />
      <h2>{t().parlour.playing(card.name[language.value])}</h2>
      <Button kind="primary" big icon="play" onClick={onRejoin}>
        {t().parlour.rejoin}
      </Button>
    </section>
  );
}

/** Where a member waits between games. */
export function Parlour(props: PlayerProps<Messages> & { tools: ComponentChildren; onRejoin(): void }) {
  const { room, shared, seat, tools, onRejoin } = props;
  const words = t().parlour;
  const ownSeat = room.you.value.seat;
  const hello = words.hello(room.you.value.name ?? "");
  useEffect(() => announce(hello), []);
  useWakeLock();
  return (
    <MemberFrame title={shared.title} tools={tools}>
      <OfflineBanner online={room.online.value} />
      <Hearth>
        <p dir="auto">{shared.title}</p>
        <h1>{hello}</h1>
        {!seat.current && <p>{words.wait}</p>}
      </Hearth>
      <div class="shelves">
        {seat.current && <GameUnderWay game={seat.current.game} onRejoin={onRejoin} />}
        {(shared.kind === "class" || seat.assignments.length > 0) && <Assignments {...props} />}
        {shared.kind === "class" && ownSeat !== null && (
          <OwnProgress code={room.code} token={room.token} seat={ownSeat} />
        )}
      </div>
    </MemberFrame>
  );
}

import { act } from "../../pages/act";
import { useGame } from "../../pages/game-context";
import { Invitation } from "../../pages/Invitation";
import { Button } from "../../ui/Button";
import { useTask } from "../../ui/hooks";
import { Fan } from "./art/Fan";
import { Places, StartButton } from "./Places";
import type { TableProps } from "./props";
import { Title } from "./Title";
import { t } from "./words";

function BotChoice({ room, shared }: TableProps) {
  const { run } = useTask();
  async function startWith(bots: number) {
    for (let seated = shared.players.length - 1; seated < bots; seated++) room.send({ type: "add_bot" });
    await act(room, { type: "start" });
  }
  return (
    <div class="row mind-bot-choice">
      {[1, 2, 3].map((bots) => (
        <Button key={bots} kind="primary" icon="bot" onClick={() => run(() => startWith(bots))}>
          {t().lobby.bots(bots)}
        </Button>
      ))}
    </div>
  );
}

function Basics() {
  return (
    <ol class="mind-basics steps">
      {t().basics.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ol>
  );
}

export function Lobby({ room, shared }: TableProps) {
  const { solo } = room.info.value;
  const { host, seat } = room.you.value;
  const table = useGame().group?.table;
  const title = table ? t().lobby.atTable(table) : t().lobby.title;
  const invites = host && seat !== null && !solo;
  const heading = <Title room={room}>{solo ? t().lobby.howMany : title}</Title>;
  // A small phone must show which table to walk to without scrolling.
  const isHeadingFirst = Boolean(table) && seat !== null;
  return (
    <div class="mind-lobby">
      <div class="stack">
        {isHeadingFirst && heading}
        {invites ? (
          <div class="panel">
            <Invitation room={room} />
          </div>
        ) : (
          <Fan />
        )}
        <Basics />
      </div>
      <div class="stack">
        {!isHeadingFirst && heading}
        {shared.last?.event === "abandoned" && <p class="mind-hint">{t().events.abandoned(null)}</p>}
        {solo ? (
          <BotChoice room={room} shared={shared} />
        ) : (
          <>
            <StartButton room={room} shared={shared} label={t().lobby.start} />
            <Places room={room} shared={shared} />
          </>
        )}
      </div>
    </div>
  );
}

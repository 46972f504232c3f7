import { useEffect, useRef, useState } from "preact/hooks";
import { backgroundUrl } from "../../connection/api";
import type { Room } from "../../connection/room";
import { formatList } from "../../i18n/language";
import { t as common } from "../../i18n/words";
import { act } from "../../pages/act";
import { SwitchPlayer } from "../../pages/players/SeatChoices";
import { announce, toast } from "../../ui/Announcer";
import { Button } from "../../ui/Button";
import { playTones } from "../../ui/sound";
import type { PlayerProps } from "../game";
import { Board } from "./Board";
import { Celebration, useNewWinners } from "./Celebration";
import { HostYourOwn } from "./Door";
import { readableCells } from "./facts";
import type { Messages, SeatView } from "./messages";
import { OpenBox } from "./OpenBox";
import { Balls, Picture } from "./Scenery";
import { Winners } from "./Winners";
import { t } from "./words";

/** The card with the marks and notes that are still on their way. Only the server calls a line. */
function withPending({ room, shared, seat }: PlayerProps<Messages>): SeatView {
  const cells = readableCells(seat.cells, shared);
  for (const command of room.pending.value) {
    const cell = "cell" in command && cells[command.cell];
    if (cell && command.type === "mark") cell.marked = command.on;
    if (cell && command.type === "note" && !shared.revealed) cell.note = command.text;
  }
  return { cells, lines: seat.lines.filter((line) => line.every((index) => cells[index]?.marked)) };
}

function progressOf({ cells, lines }: SeatView): string {
  const marked = cells.filter((cell) => cell.marked).length;
  if (lines.length > 0) return t().bingo(lines.length);
  return marked === 0 ? t().howToStart : t().marked(marked, cells.length);
}

function scoreOf({ cells }: SeatView): string | null {
  const owned = cells.filter(({ owner }) => owner);
  return owned.length > 0 ? t().namedRightly(owned.filter(({ right }) => right).length, owned.length) : null;
}

/** Tells of what changes on the card, and counts the lines made since the page was opened. */
function useNews({ room, shared, seat }: PlayerProps<Messages>): number {
  const [linesMade, setLinesMade] = useState(0);
  const before = useRef(seat);
  useEffect(() => {
    const { lines } = before.current;
    const score = scoreOf(seat);
    if (score && !scoreOf(before.current)) toast(`${t().revealed} ${score}`);
    before.current = seat;
    if (lines.length > 0 && seat.lines.length === 0) toast(t().withdrawn);
    if (seat.lines.length <= lines.length) return;
    setLinesMade((count) => count + 1);
    announce(t().bingo(seat.lines.length));
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([80, 60, 80, 60, 240]);
  }, [seat]);

  useNewWinners(shared.winners, (fresh) => {
    const others = fresh.filter((winner) => winner.seat !== room.you.value.seat).map(({ name }) => name);
    if (others.length > 0) toast(t().haveBingo(formatList(others), others.length));
  });
  return linesMade;
}

function NotYou({ room }: { room: Room<Messages> }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button kind="quiet" class="bingo-not-you" onClick={() => setAsking(true)}>
        {common().player.notYou}
      </Button>
      {asking && (
        <SwitchPlayer code={room.code} onClose={() => setAsking(false)}>
          {room.info.value.hosted && <p class="soft">{t().misspelt}</p>}
        </SwitchPlayer>
      )}
    </>
  );
}

export function Player(props: PlayerProps<Messages>) {
  const { room, shared } = props;
  const [opened, setOpened] = useState(-1);
  const linesMade = useNews(props);
  const card = withPending(props);
  const openCell = card.cells[opened];
  const score = scoreOf(card);
  const { name } = room.you.value;
  const info = room.info.value;

  function mark(on: boolean) {
    playTones([{ note: on ? 79 : 67, seconds: 0.15, wave: "triangle" }]);
    announce(on ? t().box.marked : t().box.unmarked);
    act(room, { type: "mark", cell: opened, on });
  }

  return (
    <div class="bingo-table" data-picture={Boolean(info.background)}>
      <Picture url={backgroundUrl(info)} />
      <section class="bingo-card bingo-paper">
        <Balls />
        <div class="bingo-heading">
          <p class="bingo-overline" dir="auto">
            {shared.title || t().belongsTo}
          </p>
          <h1 dir="auto">{name ?? t().card}</h1>
          <p class="bingo-progress" data-won={card.lines.length > 0}>
            {progressOf(card)} {score}
          </p>
        </div>
        <Board size={shared.size} {...card} onOpen={setOpened} />
        {!info.solo && !info.group && <NotYou room={room} />}
      </section>
      {shared.winners.length > 0 && !info.solo && (
        <section class="panel stack">
          <h2>{t().winners}</h2>
          <Winners winners={shared.winners} />
        </section>
      )}
      {!info.hosted && <HostYourOwn />}
      {openCell && (
        <OpenBox
          key={opened}
          cell={openCell}
          revealed={shared.revealed}
          onNote={(text) => act(room, { type: "note", cell: opened, text })}
          onMark={mark}
          onClose={() => setOpened(-1)}
        />
      )}
      {linesMade > 0 && <Celebration key={linesMade} caption={t().wellDone} />}
    </div>
  );
}

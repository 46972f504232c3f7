import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { backgroundUrl } from "../../connection/api";
import { formatList } from "../../i18n/language";
import { explain } from "../../i18n/problems";
import { act } from "../../pages/act";
import { announce, toast } from "../../ui/Announcer";
import { playTones } from "../../ui/sound";
import type { PlayerProps } from "../game";
import { Board } from "./Board";
import { Celebration, useNewWinners } from "./Celebration";
import { HostYourOwn } from "./Door";
import { readableCells } from "./facts";
import type { Messages, SeatView, SharedView } from "./messages";
import { NotYou } from "./NotYou";
import { OpenBox } from "./OpenBox";
import { FinaleNews, LateFacts } from "./party";
import { Balls, Picture } from "./Scenery";
import { Winners } from "./Winners";
import { t } from "./words";

type CardView = Omit<SeatView, "offers">;

/** A mark that needs a name may well be refused, so it waits for the server if that can be reached. */
const markWaits = ({ room, shared }: PlayerProps<Messages>) => shared.needs_names && room.online.value;

const areNotesFixed = ({ revealed, finale }: SharedView) => revealed || Boolean(finale);

/** The card with the marks and notes that are still on their way. Only the server calls a line. */
function withPending(props: PlayerProps<Messages>): CardView {
  const { room, shared, seat } = props;
  const cells = readableCells(seat.cells, shared);
  for (const command of room.pending.value) {
    const cell = "cell" in command && cells[command.cell];
    if (cell && command.type === "mark" && !(command.on && markWaits(props))) cell.marked = command.on;
    if (cell && command.type === "note" && !areNotesFixed(shared)) cell.note = command.text;
  }
  return { cells, lines: seat.lines.filter((line) => line.every((index) => cells[index]?.marked)) };
}

function progressOf({ cells, lines }: CardView): string {
  const marked = cells.filter((cell) => cell.marked).length;
  if (lines.length > 0) return t().bingo(lines.length);
  return marked === 0 ? t().howToStart : t().marked(marked, cells.length);
}

function scoreOf({ cells }: CardView): string | null {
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
    if (score && !scoreOf(before.current) && !shared.finale) toast(`${t().revealed} ${score}`);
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

function tellOfMark(on: boolean) {
  playTones([{ note: on ? 79 : 67, seconds: 0.15, wave: "triangle" }]);
  announce(on ? t().box.marked : t().box.unmarked);
  return null;
}

export function Player(props: PlayerProps<Messages>) {
  const { room, shared } = props;
  const [opened, setOpened] = useState(-1);
  const linesMade = useNews(props);
  // The new card, and then each step of the finale, is at the top of the page.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [shared.finale?.step]);
  const card = withPending(props);
  const openCell = card.cells[opened];
  const score = scoreOf(card);
  const { name } = room.you.value;
  const info = room.info.value;

  const used = card.cells.filter(({ marked }, cell) => shared.needs_names && marked && cell !== opened);

  function mark(on: boolean) {
    const command = { type: "mark", cell: opened, on } as const;
    if (on && markWaits(props)) {
      return room.send(command).then(({ error }) => (error ? explain(error) : tellOfMark(on)));
    }
    act(room, command);
    return tellOfMark(on);
  }

  return (
    <div class="bingo-table" data-picture={Boolean(info.background)}>
      <Picture url={backgroundUrl(info)} />
      {shared.finale && <FinaleNews finale={shared.finale} shared={shared} />}
      <section class="bingo-card bingo-paper">
        <Balls />
        <div class="bingo-heading">
          <p class="bingo-overline" dir="auto">
            {shared.title || t().belongsTo}
          </p>
          <h1 dir="auto">{name ?? t().card}</h1>
          <p class="bingo-progress" data-won={card.lines.length > 0}>
            {(!shared.finale || card.lines.length > 0) && progressOf(card)} {score}
          </p>
        </div>
        <Board size={shared.size} {...card} onOpen={setOpened} />
        <NotYou room={room} />
      </section>
      {shared.collect && !areNotesFixed(shared) && <LateFacts {...props} />}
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
          revealed={areNotesFixed(shared)}
          needsName={shared.needs_names}
          guests={{ listed: shared.guests, own: name, used: used.map(({ note }) => note) }}
          onNote={(text) => act(room, { type: "note", cell: opened, text })}
          onMark={mark}
          onClose={() => setOpened((cell) => (cell === opened ? -1 : cell))}
        />
      )}
      {linesMade > 0 && <Celebration key={linesMade} caption={t().wellDone} />}
    </div>
  );
}

import { useEffect, useState } from "preact/hooks";
import { explain } from "../../i18n/problems";
import { noteForScore, playRun, sounds } from "../../rounds/sounds";
import { t as rounds } from "../../rounds/words";
import { announce } from "../../ui/Announcer";
import type { PlayerProps } from "../game";
import type { Messages, SeatView } from "./messages";
import { t } from "./words";

type Find = "found" | "bonus" | "cleared";

/** What came of the latest guess. */
export interface News {
  kind: Find | "miss";
  text: string;
}

function newsOfFind(word: string, before: SeatView, after: SeatView): News & { kind: Find } {
  if (after.word !== before.word || after.clue !== before.clue) {
    const text = before.found.length > 0 ? t().cleared([...before.found, word]) : t().found(word);
    return { kind: "cleared", text };
  }
  return after.bonus.includes(word)
    ? { kind: "bonus", text: t().bonusFound(word) }
    : { kind: "found", text: t().found(word) };
}

const tunes = { found: [0, 7], bonus: [0, 12, 7, 19], cleared: [0, 4, 7, 12, 16] };

/** Sends guesses and skips, and shows, sounds and announces what comes of them. */
export function useHunt({ room, shared: { round, spelling }, seat }: PlayerProps<Messages>) {
  const [news, setNews] = useState<News | null>(null);

  useEffect(() => {
    const tiles = seat.tiles.join(" ");
    if (seat.word && spelling) announce(t().spelling.newWord(seat.clue, tiles));
    if (seat.word && !spelling) announce(t().newWord(seat.word, tiles.toUpperCase(), seat.left));
    if (seat.done) announce(t().done);
  }, [seat.word, seat.clue, seat.done]);

  async function guess(word: string) {
    setNews(null);
    const { error } = await room.send({ type: "guess", word, round });
    // The round is gone, and its result counts the guesses that came too late.
    if (error?.code === "stale") return;
    if (error) {
      const isMisordered = spelling && error.code === "not_a_word";
      const text = isMisordered ? t().spelling.misordered(word) : explain({ ...error, details: { word } });
      setNews({ kind: "miss", text });
      announce(text);
      return sounds.miss();
    }
    const after = room.seat.peek() ?? seat;
    // Tiles have no capitals or apostrophes, so the news spells the word as the list does.
    const { kind, text } = newsOfFind(after.last_found ?? word, seat, after);
    setNews({ kind, text });
    announce(`${text} ${rounds().scored(after.score)} ${kind === "cleared" ? "" : t().left(after.left)}`);
    const tune = tunes[kind].map((step) => noteForScore(after.score) + step);
    playRun(tune, 0.07, { wave: "sine", volume: 0.2 });
  }

  function skip() {
    setNews(null);
    playRun([72, 67, 64], 0.04, { seconds: 0.1, volume: 0.08 });
    room.send({ type: "skip", round });
  }

  return { news, guess, skip };
}

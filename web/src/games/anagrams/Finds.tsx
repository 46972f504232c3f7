import type { SeatView } from "./messages";
import { t } from "./words";

interface FindsProps {
  seat: SeatView;
  /** Guesses that the server has yet to judge. */
  sent: string[];
  lang?: string;
}

/** The anagrams found for this word, and an empty slot for each that is left. */
export function Finds({ seat, sent, lang }: FindsProps) {
  const blank = "•".repeat(Math.min(seat.tiles.length, 8));
  return (
    <ul class="anagrams-words anagrams-finds" aria-label={t().finds}>
      {seat.found.map((word) => (
        <li key={word} data-kind={seat.bonus.includes(word) ? "bonus" : "found"}>
          <span lang={lang}>{word}</span> {seat.bonus.includes(word) && <small>{t().bonus}</small>}
        </li>
      ))}
      {Array.from({ length: seat.left }, (_, slot) => (
        <li key={slot} data-kind="open" aria-hidden="true">
          {sent[slot] ?? seat.blanks[slot] ?? blank}
        </li>
      ))}
    </ul>
  );
}

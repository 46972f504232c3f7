import { cellWidth } from "./fit";
import type { SeatView } from "./messages";
import { type Cell, spell, wordsOf } from "./pattern";
import { useFit } from "./useFit";
import { t } from "./words";

/** A number runs from the left, even among words that do not. */
const isNumber = (word: Cell[]) => word.every(({ text }) => /[\p{N}.,:]/u.test(text));

/** The blanks and letters, as large as their box allows. */
export function Word({ seat, language }: { seat: SeatView; language: string | null }) {
  const words = wordsOf(seat);
  const lengths = words.map((word) => word.length);
  const ref = useFit(
    (box) => box.style.setProperty("--cell", `${cellWidth(lengths, box.clientWidth, box.clientHeight)}px`),
    lengths.join(),
  );

  const spoken = seat.answer === null ? spell(seat.pattern) : t().answerWas(seat.answer);
  return (
    <div
      class="rose-phrase"
      ref={ref}
      role="img"
      aria-label={spoken}
      translate={false}
      dir={seat.right_to_left ? "rtl" : "ltr"}
    >
      {words.map((word, place) => (
        <span
          class="rose-word"
          key={place}
          lang={language ?? undefined}
          dir={isNumber(word) ? "ltr" : undefined}
        >
          {word.map(({ text, state }, index) => (
            <span class="rose-cell" key={index} data-state={state}>
              <span>{text}</span>
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}

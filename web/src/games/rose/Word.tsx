import { cellWidth } from "./fit";
import type { SeatView } from "./messages";
import { plainLetter, spell, wordsOf } from "./pattern";
import { useFit } from "./useFit";
import { t } from "./words";

function stateOf(character: string, { hits, answer }: SeatView) {
  if (character.startsWith("_") && answer === null) return "hidden";
  const letter = plainLetter(character);
  if (!letter) return "given";
  return hits.includes(letter) ? "found" : "missed";
}

/** The blanks and letters, as large as their box allows. */
export function Word({ seat }: { seat: SeatView }) {
  const words = wordsOf(seat.pattern);
  const lengths = words.map((word) => word.length);
  const ref = useFit(
    (box) => box.style.setProperty("--cell", `${cellWidth(lengths, box.clientWidth, box.clientHeight)}px`),
    lengths.join(),
  );

  const spoken = seat.answer === null ? spell(seat.pattern) : t().answerWas(seat.answer);
  return (
    <div class="rose-phrase" ref={ref} role="img" aria-label={spoken} translate={false}>
      {words.map((word, place) => (
        <span class="rose-word" key={place}>
          {word.map((character, index) => (
            <span class="rose-cell" key={index} data-state={stateOf(character, seat)}>
              <span>{character}</span>
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}

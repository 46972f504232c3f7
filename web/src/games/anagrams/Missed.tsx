import type { PlayerProps } from "../game";
import { wordsLanguage } from "./language";
import type { Messages } from "./messages";
import { t } from "./words";

export function Missed({ shared, seat: { missed = [] } }: PlayerProps<Messages>) {
  const lang = wordsLanguage(shared);
  return (
    <section class="drill-card stack">
      <h2>{t().missed}</h2>
      {missed.length === 0 ? (
        <p>{t().missedNone}</p>
      ) : (
        <dl class="anagrams-missed">
          {missed.map(({ word, anagrams, clue }) => (
            <div key={anagrams[0]} class="anagrams-words">
              <dt dir="auto" lang={clue ? undefined : lang}>
                {clue ?? word}
              </dt>
              {anagrams.map((anagram) => (
                <dd key={anagram} dir="auto" lang={lang}>
                  {anagram}
                </dd>
              ))}
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}

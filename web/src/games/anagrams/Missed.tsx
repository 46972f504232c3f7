import type { PlayerProps } from "../game";
import { wordsLanguage } from "./language";
import type { Messages } from "./messages";
import { t } from "./words";

export function Missed({ shared, seat: { missed = [] } }: PlayerProps<Messages>) {
  return (
    <section class="drill-card stack">
      <h2>{t().missed}</h2>
      {missed.length === 0 ? (
        <p>{t().missedNone}</p>
      ) : (
        <dl class="anagrams-missed" lang={wordsLanguage(shared)}>
          {missed.map(({ word, anagrams }) => (
            <div key={word} class="anagrams-words">
              <dt>{word}</dt>
              {anagrams.map((anagram) => (
                <dd key={anagram}>{anagram}</dd>
              ))}
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}

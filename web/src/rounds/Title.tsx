import { language } from "../i18n/language";
import type { Drill, Round } from "./drill";
import { useFirstFocus } from "./keyboard";

/** Text spelt in bright tiles, and read out as words. */
export function TileText({ text }: { text: string }) {
  const words = text.split(" ");
  let count = 0;
  return (
    <span class="drill-tile-text" style={{ "--longest": Math.max(...words.map(({ length }) => length)) }}>
      <span class="sr-only">{text}</span>
      {words.map((word) => (
        <span key={word} aria-hidden="true">
          {[...word].map((letter, index) => (
            <i key={index} class="drill-tile" data-letter={letter} style={{ "--place": count++ }} />
          ))}
        </span>
      ))}
    </span>
  );
}

/** A drill's mascot, its name and how it is played. */
export function Title({ drill, shared }: { drill: Drill; shared?: Round }) {
  const heading = useFirstFocus<HTMLHeadingElement>();
  return (
    <div class="drill-title">
      <drill.Mascot />
      <h1 ref={heading} tabIndex={-1}>
        <TileText text={drill.card.name[language.value]} />
      </h1>
      <p>{drill.howToPlay(shared)}</p>
    </div>
  );
}

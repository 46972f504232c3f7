import { Fragment } from "preact";

// Browsers hyphenate only with a dictionary, which many lack and none has for names. So a word that is
// wider than its box is parted here, at a fair guess of its syllables.

const softHyphen = "\u00ad";
const longWord = /[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]{6,}/gu;
const vowels = "aeiouyà-æè-ïò-öø-ýœαεηιουωάέήίόύώаеёиоуыэюя";
const onset = `[cpst]h|gn|[bcdfgptv]r|[bcfgp]l|[^${vowels}]`;
const syllableEnd = new RegExp(`[${vowels}][^${vowels}]*?(?=(?:${onset})[${vowels}])`, "giu");

const partWord = (word: string) =>
  word
    .replace(syllableEnd, (end, at) => (at + end.length > 1 ? end + softHyphen : end))
    .replace(/\p{L}{3}(?=\p{L}{3})/gu, `$&${softHyphen}`);

export const withSoftHyphens = (text: string) => text.replace(longWord, partWord);

/** A long word goes to a line of its own, and is hyphenated only if it is wider than that. */
export function Hyphenated({ text }: { text: string }) {
  const draw = (word: string, place: number) => {
    const syllables = withSoftHyphens(word).split(softHyphen);
    if (syllables.length === 1) return word;
    return (
      <span key={place} class="bingo-word">
        {syllables.map((syllable, at) => (
          <Fragment key={at}>
            {at > 0 && <i />}
            {syllable}
          </Fragment>
        ))}
      </span>
    );
  };
  return <>{text.split(/( )/).map(draw)}</>;
}

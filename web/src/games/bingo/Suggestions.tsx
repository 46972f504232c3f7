import { useGame } from "../../pages/game-context";
import { plain } from "../../pages/host/Roster";
import { useLoaded } from "../../ui/hooks";
import { t } from "./words";

const mostShown = 4;

export interface Guests {
  /** Without these, a group's members are suggested. */
  listed?: string[];
  own: string | null;
  /** The notes in other marked boxes, where a name serves once. */
  used: string[];
}

const wordsOf = (text: string) => plain(text).split(/[\s'’.-]+/);

/** Where no space parts the names, 太郎 is still a part of 山田太郎. */
const begins = (word: string, part: string) =>
  /\p{Lo}/u.test(part) ? word.includes(part) : word.startsWith(part);

/** Those that start with what is typed, then those that have a word for each of its words. */
function matching(names: string[], typed: string): string[] {
  const sought = plain(typed);
  if (!sought) return [];
  const parts = wordsOf(typed);
  const rank = (name: string) => Number(!plain(name).startsWith(sought));
  return names
    .filter((name) => parts.every((part) => wordsOf(name).some((word) => begins(word, part))))
    .sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
}

export function Suggestions(props: Guests & { typed: string; onPick(name: string): void }) {
  const { listed, own, used, typed, onPick } = props;
  const { group } = useGame();
  const members = useLoaded(async () => (listed ? null : group?.memberNames?.()), null);
  if (!listed && !group) return null;
  const others = (listed ?? members.value ?? []).filter((name) => name !== own);
  const names = matching(others, typed).slice(0, mostShown);
  const words = t().box;
  return (
    <fieldset class="bingo-suggestions" aria-label={words.guests}>
      {names.map((name) => (
        <button key={name} type="button" aria-pressed={name === typed} onClick={() => onPick(name)}>
          <bdi>{name}</bdi>
          {used.includes(name) && <small> {words.used}</small>}
        </button>
      ))}
      <span class="sr-only" role="status">
        {names.length > 0 && !names.includes(typed) && words.suggested(names.length)}
      </span>
    </fieldset>
  );
}

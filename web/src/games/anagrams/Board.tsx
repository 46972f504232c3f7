import { useLayoutEffect, useState } from "preact/hooks";
import type { BoardProps } from "../../rounds/drill";
import { useFirstFocus, useTyping } from "../../rounds/keyboard";
import { pendingMoves } from "../../rounds/moves";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Waiting } from "../../ui/Notice";
import { Finds } from "./Finds";
import { type News, useHunt } from "./hunt";
import { directionOf, inSmallLetters, wordsLanguage } from "./language";
import type { Messages } from "./messages";
import { Rack, useTiles } from "./Rack";
import { t } from "./words";

const shuffleIcon = "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3";

interface EntryProps {
  entry: string;
  label: string;
  lang?: string;
  onEntry(entry: string): void;
  onWord(word: string): void;
}

function Entry({ entry, label, lang, onEntry, onWord }: EntryProps) {
  // On a phone the tiles are the keyboard, until the player asks for the other one.
  const box = useFirstFocus<HTMLInputElement>(matchMedia("(pointer: fine)").matches);
  useTyping(({ key }) => /^(\p{L}|Backspace)$/u.test(key) && box.current?.focus());
  function submit(event: Event) {
    event.preventDefault();
    onWord(entry);
  }
  return (
    <form class="anagrams-entry" onSubmit={submit}>
      <input
        ref={box}
        class="input"
        aria-label={label}
        placeholder={t().typeOrTap}
        lang={lang}
        dir="auto"
        value={entry}
        maxLength={200}
        onInput={({ currentTarget }) => onEntry(currentTarget.value)}
        autocomplete="off"
        autocapitalize="off"
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="send"
      />
      <Button type="submit" kind="primary" icon="check" aria-label={t().check} />
    </form>
  );
}

function NewsLine({ news }: { news: News | null }) {
  return (
    <p key={news} class="anagrams-news" data-kind={news?.kind}>
      {news && <Icon name={news.kind === "miss" ? "close" : "check"} />} {news?.text}
    </p>
  );
}

export function Board(props: BoardProps<Messages>) {
  const { shared, seat, open } = props;
  const { news, guess, skip } = useHunt(props);
  const [entry, setEntry] = useState("");
  const { letters, shuffle } = useTiles(seat.tiles);
  useLayoutEffect(() => setEntry(""), [seat.word, seat.clue]);
  if (!seat.word) {
    return (
      <div class="drill-card">
        <Waiting text={seat.done ? t().done : undefined} />
      </div>
    );
  }

  const lang = wordsLanguage(shared);
  const pending = pendingMoves(props);
  const sent = pending.flatMap((command) => (command.type === "guess" ? command.word : []));
  // A skip sent now could take the next word away unseen.
  const mayMoveOn = sent.length >= seat.left || pending.some(({ type }) => type === "skip");
  function onWord(typed: string) {
    const word = inSmallLetters(typed.trim(), lang);
    if (open && word) guess(word);
    setEntry("");
  }

  return (
    <div
      class="drill-card anagrams-board"
      data-own={shared.own_groups}
      data-direction={directionOf(seat.word)}
    >
      {shared.spelling ? (
        <h2 class="anagrams-clue" dir="auto">
          {seat.clue ?? t().spelling.noClue}
        </h2>
      ) : (
        <h2>
          <span lang={lang} dir="auto">
            {seat.word}
          </span>{" "}
          <small>({t().left(seat.left)})</small>
        </h2>
      )}
      <Rack
        key={letters.join("")}
        letters={letters}
        entry={entry}
        lang={lang}
        onEntry={setEntry}
        onWord={onWord}
      />
      <Entry
        entry={entry}
        label={shared.spelling ? t().spelling.entry : t().entry}
        lang={lang}
        onEntry={setEntry}
        onWord={onWord}
      />
      <NewsLine news={news} />
      <Finds key={seat.word} seat={seat} sent={sent} lang={lang} />
      <div class="row anagrams-actions">
        {/* The page does not know a spelling, so its shuffle could land on it. */}
        {!shared.spelling && (
          <Button icon={shuffleIcon} data-repeats onClick={shuffle}>
            {t().shuffle}
          </Button>
        )}
        <Button icon="next" busy={mayMoveOn} onClick={() => open && skip()}>
          {t().skip}
        </Button>
      </div>
    </div>
  );
}

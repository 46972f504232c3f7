import type { ComponentChildren } from "preact";
import { act } from "../../pages/act";
import type { PlayerProps } from "../game";
import type { Messages } from "./messages";
import { headline, type News } from "./news";
import { Prologue } from "./Prologue";
import { t } from "./words";

export interface PlayProps extends PlayerProps<Messages> {
  /** The name of the category in play. */
  chapter: string;
  news: News | null;
  /** A word is in play, and no other has been asked for. */
  awake: boolean;
}

interface LeafProps extends PlayProps {
  /** What to do now. It takes the place of what has just happened, unless that was an answer given up. */
  advice?: string;
  /** A try is on its way. This hides the verdict on the one before, which would be taken for its own. */
  checking?: string;
  children: ComponentChildren;
}

/** The page of the book: the clue, the word and what is happening. */
export function Leaf({ room, shared, seat, chapter, news, advice, checking, children }: LeafProps) {
  if (seat.phase === "choosing") {
    return (
      <div class="rose-page">
        <Prologue shared={shared} onBegin={() => act(room, { type: "choose", category: "custom" })} />
      </div>
    );
  }
  return (
    <div class="rose-page">
      <p class="rose-chapter">{chapter}</p>
      {seat.clue !== null && (
        <p class="rose-clue" dir="auto">
          <span class="sr-only">{t().clue} </span>
          {seat.clue}
        </p>
      )}
      {children}
      <p class="rose-headline">{checking || (seat.given_up === null && advice) || headline(seat, news)}</p>
    </div>
  );
}

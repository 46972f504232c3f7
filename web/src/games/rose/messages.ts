// Made from the C++ types by scripts/types. Do not edit.

export type Accents = "loose" | "strict";

export interface AddItem {
  type: "add_item";
  text: string;
  owner?: string | null;
  clue?: string | null;
}

export type Answers = Record<string, never>;

export interface CategoryOffer {
  id: string;
  locked: boolean;
}

export interface Choose {
  type: "choose";
  category: string;
}

export interface CluedWord {
  text: string;
  clue?: string | null;
}

export type Command = Choose | Guess | Spell | Next | RetryMissed | AddItem | EditItem | WithdrawItem;

export interface EditItem {
  type: "edit_item";
  index: number;
  text: string;
  owners?: string[] | null;
  clue?: string | null;
}

export interface Guess {
  type: "guess";
  letter: string;
}

export interface HostView {
  players: Standing[];
  items: Item[];
  most_missed: MissedWord[];
}

export interface Item {
  text: string;
  owner: string | null;
  withdrawn: boolean;
  co_owners: string[];
  clue?: string;
}

export interface Messages {
  options: Options;
  command: Command;
  refusal: Refusal;
  reason: Reason;
  shared: SharedView;
  seat: SeatView;
  host: HostView;
  door: null;
  query: never;
  answer: Answers;
}

export interface MissedWord {
  text: string;
  players: number;
}

export type Mode = "guess" | "spell";

export interface Next {
  type: "next";
}

export interface Options {
  words?: (string | CluedWord)[] | null;
  language?: string | null;
  accents?: Accents | null;
  mode?: Mode | null;
  small_letters?: boolean | null;
}

export type Phase = "choosing" | "ready" | "guessing" | "won" | "lost";

export type Reason = "nothing_to_guess" | "no_words" | "no_letter" | "too_many_signs" | "too_many_keys" | "other_mode" | "nothing_written" | "already_written" | "nothing_missed";

export type Refusal = "category_locked" | "unknown_category" | "word_in_progress" | "not_playing" | "not_a_letter" | "already_guessed";

export interface RetryMissed {
  type: "retry_missed";
}

export interface SeatView {
  phase: Phase;
  category: string | null;
  categories: CategoryOffer[];
  pattern: string;
  hits: string[];
  misses: string[];
  petals: number;
  points: number;
  score: number;
  words_won: number;
  answer: string | null;
  words_left: number | null;
  given_up: string | null;
  clue: string | null;
  given: number[];
  unfound: number[];
  right_to_left: boolean;
  say: string | null;
  tries: string[];
  missed_words: number;
  second_chance: boolean;
}

export interface SharedView {
  words: number | null;
  mode: Mode;
  language: string | null;
  alphabet: string[];
  right_to_left: boolean;
  accents: Accents;
  small_letters: boolean;
}

export interface Spell {
  type: "spell";
  word: string;
}

export interface Standing {
  seat: number;
  name: string;
  words_won: number;
  words_lost: number;
  score: number;
  words_given_up: number;
  place: number | null;
}

export interface WithdrawItem {
  type: "withdraw_item";
  index: number;
}

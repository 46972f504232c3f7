// Made from the C++ types by scripts/types. Do not edit.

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

export type Command = Choose | Guess | Next | AddItem | EditItem | WithdrawItem;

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

export interface Next {
  type: "next";
}

export interface Options {
  words?: string[] | null;
}

export type Phase = "choosing" | "ready" | "guessing" | "won" | "lost";

export type Reason = "nothing_to_guess" | "no_words";

export type Refusal = "category_locked" | "unknown_category" | "word_in_progress" | "not_playing" | "not_a_letter" | "already_guessed";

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
}

export interface SharedView {
  words: number | null;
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

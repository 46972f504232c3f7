// Made from the C++ types by scripts/types. Do not edit.

export interface AddItem {
  type: "add_item";
  text: string;
  owner?: string | null;
  clue?: string | null;
}

export interface Answers {
  card: NamedCard;
  print: CardsToPrint;
}

export interface CardsToPrint {
  cards: number[][];
}

export interface Cell {
  text: string;
  marked: boolean;
  note: string;
  owner?: string | null;
  right?: boolean;
  owners?: string[];
}

export type Command = Mark | Note | Reveal | AddItem | EditItem | WithdrawItem | OfferFact | Retract | Deal | ShowStep;

export interface Deal {
  type: "deal";
  fill?: boolean | null;
  size?: number | null;
}

export interface DoorView {
  title: string;
  single_names: boolean;
  phase: Phase;
}

export interface EditItem {
  type: "edit_item";
  index: number;
  text: string;
  owners?: string[] | null;
  clue?: string | null;
}

export interface FinaleView {
  step: number;
  last_step: number;
  fact?: string;
  owners?: string[];
  guessed?: number;
  best: Guesser[];
  more_best: number;
}

export interface Guesser {
  seat: number;
  name: string;
  right: number;
  place: number;
}

export interface HostView {
  items: Item[];
  players: Progress[];
  waiting: number[];
}

export interface Item {
  text: string;
  owner: string | null;
  withdrawn: boolean;
  co_owners: string[];
  clue?: string;
}

export interface LookAtCard {
  type: "card";
  seat: number;
}

export interface Mark {
  type: "mark";
  cell: number;
  on: boolean;
}

export interface Messages {
  options: Options;
  command: Command;
  refusal: Refusal;
  reason: Reason;
  shared: SharedView;
  seat: SeatView;
  host: HostView;
  door: DoorView;
  query: LookAtCard | PrintCards;
  answer: Answers;
}

export interface NamedCard {
  cells: Cell[];
  lines: number[][];
  seat: number;
  name: string;
}

export interface Note {
  type: "note";
  cell: number;
  text: string;
}

export interface OfferFact {
  type: "offer";
  text: string;
}

export interface Options {
  facts?: (string | OwnedFact)[] | null;
  size?: number | null;
  title?: string | null;
  single_names?: boolean | null;
  collect?: boolean | null;
  needs_names?: boolean | null;
}

export interface OwnedFact {
  text: string;
  owner?: string | null;
}

export type Phase = "collecting" | "playing";

export interface PrintCards {
  type: "print";
  count: number;
}

export interface Progress {
  seat: number;
  name: string;
  marked: number;
  bingo: boolean;
  changes: number;
  offers: number;
}

export type Reason = "too_few_facts" | "not_letters" | "one_word" | "title_too_long" | "note_too_long" | "blank_fact" | "fact_too_long" | "repeated_fact" | "own_name";

export type Refusal = "already_revealed" | "not_dealt" | "already_dealt" | "too_few_facts" | "not_collecting" | "too_many_offers" | "name_needed" | "name_used";

export interface Retract {
  type: "retract";
  index: number;
}

export interface Reveal {
  type: "reveal";
}

export interface SeatView {
  cells: Cell[];
  lines: number[][];
  offers: string[];
}

export interface SharedView {
  title: string;
  size: number;
  built_in: boolean;
  revealed: boolean;
  winners: Winner[];
  phase: Phase;
  collect: boolean;
  needs_names: boolean;
  guests?: string[];
  finale?: FinaleView;
}

export interface ShowStep {
  type: "finale";
  step: number;
}

export interface Winner {
  seat: number;
  name: string;
}

export interface WithdrawItem {
  type: "withdraw_item";
  index: number;
}

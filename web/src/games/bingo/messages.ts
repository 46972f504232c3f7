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

export type Command = Mark | Note | Reveal | AddItem | EditItem | WithdrawItem;

export interface DoorView {
  title: string;
  single_names: boolean;
}

export interface EditItem {
  type: "edit_item";
  index: number;
  text: string;
  owners?: string[] | null;
  clue?: string | null;
}

export interface HostView {
  items: Item[];
  players: Progress[];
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

export interface Options {
  facts?: (string | OwnedFact)[] | null;
  size?: number | null;
  title?: string | null;
  single_names?: boolean | null;
}

export interface OwnedFact {
  text: string;
  owner?: string | null;
}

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
}

export type Reason = "too_few_facts" | "not_letters" | "one_word" | "title_too_long" | "note_too_long";

export type Refusal = "already_revealed";

export interface Reveal {
  type: "reveal";
}

export interface SeatView {
  cells: Cell[];
  lines: number[][];
}

export interface SharedView {
  title: string;
  size: number;
  built_in: boolean;
  revealed: boolean;
  winners: Winner[];
}

export interface Winner {
  seat: number;
  name: string;
}

export interface WithdrawItem {
  type: "withdraw_item";
  index: number;
}

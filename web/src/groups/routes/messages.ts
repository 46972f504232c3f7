// Made from the C++ types by scripts/types. Do not edit.

export interface ActivityRooms {
  codes: string[];
}

export interface Admitted {
  token: string;
  seat: number | null;
  name: string | null;
}

export interface Assigned {
  id: number;
}

export interface Card {
  seat: number;
  name: string;
  pictures: number[] | null;
  token: string;
}

export interface Cards {
  cards: Card[];
}

export interface DeskPage {
  rooms: DeskRoom[];
  next: string | null;
}

export interface DeskRoom {
  code: string;
  game: string;
  title: string | null;
  opened_at: number;
}

export interface Enrolled {
  members: NamedSeat[];
}

export interface FactTotal {
  a: number;
  operation: string;
  b: number;
  right: number;
  wrong: number;
  ms: number | null;
  missed_by: number;
  wrong_answers: WrongAnswer[];
}

export interface GroupReport {
  members: MemberSummary[];
  weeks: Week[];
  words: WordTotal[];
  facts: FactTotal[];
}

export interface Issued {
  token: string;
}

export interface ListItem {
  text: string;
  clue?: string;
  owner?: string;
}

export interface MemberReport {
  name: string;
  sittings: Sitting[];
  weeks: Week[];
  trend: Trend | null;
  words: WordTotal[];
  facts: FactTotal[];
}

export interface MemberSummary {
  seat: number;
  name: string;
  removed: boolean;
  last_played: number | null;
  right: number;
  wrong: number;
  sittings: number;
  trend: Trend | null;
  weeks: Week[];
}

export interface Misspelling {
  value: string;
  count: number;
}

export interface NamedSeat {
  seat: number;
  name: string;
}

export interface NewActivity {
  game: string;
  options?: unknown | null;
  list?: string | null;
  key?: string | null;
}

export interface NewAssignment {
  title: string;
  game: string;
  options?: unknown | null;
  list?: string | null;
  start?: unknown | null;
  times: number;
  due?: number | null;
  seats?: number[] | null;
  key?: string | null;
}

export interface NewList {
  title: string;
  items: (string | ListItem)[];
}

export interface NewMembers {
  names: string[];
  key?: string | null;
}

export interface SavedList {
  id: string;
  title: string;
  saved_at: number;
  items: (string | ListItem)[];
}

export interface SeatRequest {
  name?: string | null;
  key?: string | null;
  seat?: number | null;
  pictures?: number[] | null;
  watch?: boolean | null;
}

export interface Sitting {
  at: number;
  game: string;
  right: number;
  wrong: number;
}

export type Trend = "up" | "steady" | "down";

export interface Week {
  start: number;
  right: number;
  wrong: number;
}

export interface WordTotal {
  word: string;
  right: number;
  wrong: number;
  missed_by: number;
  wrong_answers?: Misspelling[];
}

export interface WrongAnswer {
  value: number;
  count: number;
}

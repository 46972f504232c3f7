// Made from the C++ types by scripts/types. Do not edit.

export interface Absentee {
  seat: number;
  name: string;
}

export type Answers = Record<string, never>;

export interface Best {
  setting: Setting;
  score: number;
}

export interface CluedWord {
  text: string;
  clue?: string | null;
}

export type Command = Start | Guess | Skip | Finish | ShowLeaders;

export interface Finish {
  type: "finish";
  round?: number | null;
}

export interface Guess {
  type: "guess";
  word: string;
  round?: number | null;
}

export interface HostView {
  players: Standing[];
  absent: Absentee[];
}

export interface Leader {
  name: string;
  score: number;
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

export interface Missed {
  word: string;
  anagrams: string[];
  clue?: string;
}

export interface Options {
  groups?: string[][] | null;
  words?: (string | CluedWord)[] | null;
  language?: string | null;
}

export type Phase = "waiting" | "countdown" | "playing" | "over";

export type Reason = "no_such_length" | "long_word" | "not_anagrams" | "small_group" | "too_many_groups" | "no_groups" | "lone_word" | "no_words" | "no_tiles" | "too_many_tiles" | "words_and_groups";

export type Refusal = "not_playing" | "is_prompt" | "already_found" | "wrong_letters" | "not_a_word" | "stale";

export interface SeatView {
  in_round: boolean;
  absent: boolean;
  score: number;
  to_beat: number;
  bests: Best[];
  word: string | null;
  left: number;
  found: string[];
  bonus: string[];
  done: boolean;
  missed?: Missed[];
  tiles: string[];
  clue: string | null;
  blanks: string[];
  last_found: string | null;
}

export interface Setting {
  length: number;
  seconds: number;
  vocabulary?: Vocabulary;
}

export interface SharedView {
  phase: Phase;
  starts_at: number | null;
  ends_at: number | null;
  round: number;
  setting: Setting | null;
  shows_leaders: boolean;
  leaders: Leader[];
  honoured: number;
  lengths: number[];
  own_groups: boolean;
  spelling: boolean;
  language: string | null;
}

export interface ShowLeaders {
  type: "show_leaders";
  on: boolean;
}

export interface Skip {
  type: "skip";
  round?: number | null;
}

export interface Standing {
  seat: number;
  name: string;
  score: number;
}

export interface Start {
  type: "start";
  length?: number | null;
  seconds?: number | null;
  vocabulary?: Vocabulary | null;
}

export type Vocabulary = "all" | "everyday";

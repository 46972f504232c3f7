// Made from the C++ types by scripts/types. Do not edit.

export interface Absentee {
  seat: number;
  name: string;
}

export interface Answer {
  type: "answer";
  index: number;
  value: number;
  ms?: number | null;
  round?: number | null;
}

export interface Answers {
  heat_map: HeatMap;
  class_heat_map: HeatMap;
}

export interface Best {
  setting: Setting;
  score: number;
}

export interface ClassHeatMap {
  type: "class_heat_map";
}

export type Command = Start | Answer | Miss | PassProblem | Finish | ShowLeaders;

export interface Fact {
  a: number;
  operation: Operation;
  b: number;
}

export interface Finish {
  type: "finish";
  round?: number | null;
}

export interface Finishers {
  done: number;
  of: number;
}

export interface Heat {
  a: number;
  operation: Operation;
  b: number;
  ms: number;
  players: number;
  solved: number;
  shaky: number;
  wrong: number;
}

export interface HeatMap {
  facts: Heat[];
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
  options: Nothing;
  command: Command;
  refusal: Refusal;
  reason: Reason;
  shared: SharedView;
  seat: SeatView;
  host: HostView;
  door: null;
  query: OwnHeatMap | ClassHeatMap;
  answer: Answers;
}

export interface Miss {
  type: "miss";
  index: number;
  value?: number | null;
  ms?: number | null;
  round?: number | null;
}

export interface Missed {
  a: number;
  operation: Operation;
  b: number;
  wrong_answers: number[];
}

export type Nothing = Record<string, never>;

export type Operation = "add" | "subtract" | "multiply" | "divide" | "mixed";

export interface OwnHeatMap {
  type: "heat_map";
}

export interface PassProblem {
  type: "pass";
  index: number;
  ms?: number | null;
  round?: number | null;
}

export type Phase = "waiting" | "countdown" | "playing" | "over";

export interface Question {
  a: number;
  operation: Operation;
  b: number;
  index: number;
}

export type Reason = "bad_max" | "bad_table" | "no_tables" | "not_alone" | "fact_count" | "bad_fact" | "only_facts" | "bad_tables" | "table_and_tables" | "personal_and_practise" | "bad_count" | "bad_seconds_each" | "no_end" | "only_check";

export type Refusal = "not_playing" | "wrong" | "stale";

export interface SeatView {
  in_round: boolean;
  absent: boolean;
  score: number;
  to_beat: number;
  bests: Best[];
  problems: Question[];
  opened_at: number | null;
  passed: number;
  missed: Missed[];
}

export interface Setting {
  operation: Operation;
  max: number;
  table: number | null;
  practise: boolean;
  seconds: number;
  facts?: Fact[];
  tables?: number[];
  personal?: boolean;
  count?: number;
  seconds_each?: number;
  check?: boolean;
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
  finished?: Finishers;
}

export interface ShowLeaders {
  type: "show_leaders";
  on: boolean;
}

export interface Standing {
  seat: number;
  name: string;
  score: number;
}

export interface Start {
  type: "start";
  operation?: Operation | null;
  max?: number | null;
  seconds?: number | null;
  table?: number | null;
  practise?: boolean | null;
  facts?: Fact[] | null;
  tables?: number[] | null;
  personal?: boolean | null;
  count?: number | null;
  seconds_each?: number | null;
  check?: boolean | null;
}

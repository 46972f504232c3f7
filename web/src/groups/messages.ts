// Made from the C++ types by scripts/types. Do not edit.

export interface Activity {
  game: string;
  codes: string[];
  tables?: number[][];
}

export type Answers = Record<string, never>;

export interface ClearWait {
  type: "clear_wait";
  seat: number;
}

export type Command = ShowNames | Gather | ClearWait | Retitle;

export interface Current {
  game: string;
  code: string;
  table?: number;
}

export interface DoorView {
  title: string;
  kind: string;
  has_register: boolean;
  pictures: boolean;
  members: NamedSeat[] | null;
}

export interface Gather {
  type: "gather";
}

export interface HostView {
  lists: ListSummary[];
  assignments: SetAssignment[];
  waiting: Waiting[];
}

export interface ListSummary {
  id: string;
  title: string;
  count: number;
  saved_at: number;
}

export interface MemberProgress {
  seat: number;
  done: number;
  late: boolean;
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
  query: never;
  answer: Answers;
}

export interface NamedSeat {
  seat: number;
  name: string;
}

export interface Options {
  title: string;
  members?: string[] | null;
  pictures?: boolean | null;
  kind?: string | null;
  time_zone?: string | null;
}

export interface OwnAssignment {
  id: number;
  title: string;
  game: string;
  due: number | null;
  times: number;
  done: number;
  late: boolean;
}

export type Reason = "name_waits" | "no_such_list" | "no_such_assignment" | "no_such_member" | "takes_no_list" | "not_for_homework" | "too_many_lists" | "too_many_assignments" | "group_too_large" | "no_register" | "repeated_name";

export type Refusal = "bad_title";

export interface Retitle {
  type: "retitle";
  title: string;
}

export interface SeatView {
  current: Current | null;
  assignments: OwnAssignment[];
}

export interface SetAssignment {
  id: number;
  title: string;
  game: string;
  set_at: number;
  due: number | null;
  times: number;
  members: MemberProgress[];
}

export interface SharedView {
  title: string;
  kind: string;
  has_register: boolean;
  pictures: boolean;
  time_zone: string | null;
  names_shown_until: number | null;
  activity: Activity | null;
}

export interface ShowNames {
  type: "show_names";
  on: boolean;
}

export interface Waiting {
  seat: number;
  until: number;
}

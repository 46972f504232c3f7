// Made from the C++ types by scripts/types. Do not edit.

export type Code = "bad_request" | "bad_options" | "bad_name" | "bad_list" | "bad_picture" | "bad_token" | "bad_password" | "host_only" | "bad_origin" | "removed" | "no_room" | "not_found" | "name_taken" | "room_locked" | "room_full" | "already_started" | "too_large" | "too_fast" | "unavailable" | "server_full" | "no_seat" | "out_of_range" | "too_long" | "members_only" | "bad_pictures";

export interface CreateRoom {
  game: string;
  options?: unknown | null;
  name?: string | null;
  solo?: boolean | null;
  rejoin?: Rejoin | null;
  key?: string | null;
}

export interface Created {
  code: string;
  token: string;
  seat: number | null;
}

export interface Free {
  type: "free";
  seat: number;
}

export interface GroupView {
  code: string;
  assignment?: number;
  start?: unknown;
}

export type ItemReason = "item_too_long" | "too_many_items" | "repeated_item" | "blank_item" | "no_such_item" | "too_few_items" | "too_many_owners";

export interface JoinRoom {
  name: string;
  key?: string | null;
  watch?: boolean | null;
}

export interface Joined {
  token: string;
  seat: number;
  name: string;
}

export type LanguageReason = "unknown_language";

export interface ListPreview {
  items: string[];
  columns: string[];
  column: string | null;
  notes: string[];
  remarks: Remark[];
  owners: string[];
  owner_column: string | null;
  co_owners: string[][];
  repeated: string[];
  clues: string[];
  sections: ListSection[];
  too_long: LongItem[];
  groups: string[][];
  encoding: string | null;
  encodings: string[];
}

export type ListReason = "empty_list" | "file_too_large" | "old_workbook" | "locked_workbook" | "other_spreadsheet" | "damaged_workbook" | "workbook_too_large" | "pdf" | "document" | "web_page" | "picture" | "archive" | "not_text" | "bad_json" | "unclosed_quote" | "ragged_row" | "table_too_large" | "header_only" | "no_text_column" | "no_such_column" | "empty_column" | "row_too_long" | "too_many_items" | "no_such_encoding" | "bad_groups" | "not_a_group";

export interface ListSection {
  title: string;
  items: number[];
}

export interface Lock {
  type: "lock";
  on: boolean;
}

export interface LongItem {
  row: number;
  text: string;
  clue: string;
  owner: string;
  section: number | null;
}

export interface NameCheck {
  name: string;
  taken: boolean;
  similar?: string;
}

export type Outcome = "done" | "refused" | "repeat";

export interface Pong {
  type: "pong";
  now: number;
}

export interface Problem {
  code: string;
  message: string;
  reason?: string;
  details?: Record<string, string>;
}

export type Rejoin = "device" | "name";

export interface Remark {
  reason: RemarkReason;
  details: Record<string, string>;
}

export type RemarkReason = "encoding_guessed" | "sheet_chosen" | "hidden_rows" | "column_chosen" | "heading_dropped" | "maybe_heading" | "maybe_table" | "line_split" | "lines_joined" | "markers_dropped" | "repeats_dropped" | "repeats_merged" | "blanks_dropped" | "lines_split" | "card_read" | "names_turned" | "same_name" | "too_long";

export interface Remove {
  type: "remove";
  seat: number;
}

export interface Rename {
  type: "rename";
  seat: number;
  name: string;
}

export interface Reply {
  type: "reply";
  result: Outcome;
  n?: number;
  version?: number;
  error?: Problem;
}

export interface Restore {
  type: "restore";
  seat: number;
}

export type RoomCommand = Lock | Remove | Restore | Free | Rename;

export interface RoomFacts {
  code: string;
  game: string;
  locked: boolean;
  rejoin: Rejoin;
  solo: boolean;
  background: string | null;
  door: unknown;
  group?: string;
}

export type RoomReason = "record_full" | "claim_lapsed" | "key_reused" | "needs_password" | "named_by_group";

export interface RoomView {
  code: string;
  game: string;
  locked: boolean;
  players: number;
  rejoin: Rejoin;
  solo: boolean;
  hosted: boolean;
  background: string | null;
  join_url: string;
  record_full?: boolean;
  group?: GroupView;
}

export interface RosterRow {
  seat: number;
  name: string;
  online: boolean;
  removed: boolean;
  bot: boolean;
  freed: boolean;
  watching?: boolean;
}

export type RoundReason = "bad_seconds";

export interface ServerFacts {
  version: string;
  needs_password: boolean;
  keep_days: number;
  addresses: string[];
}

export interface SocketError {
  type: "error";
  n?: number;
  error: Problem;
}

export interface You {
  seat: number | null;
  name: string | null;
  host: boolean;
}

// Made from the C++ types by scripts/types. Do not edit.

export type Code = "bad_request" | "bad_options" | "bad_name" | "bad_list" | "bad_picture" | "bad_token" | "bad_password" | "host_only" | "bad_origin" | "removed" | "no_room" | "not_found" | "name_taken" | "room_locked" | "room_full" | "already_started" | "too_large" | "too_fast" | "unavailable" | "server_full" | "no_seat" | "out_of_range" | "too_long";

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

export interface JoinRoom {
  name: string;
  key?: string | null;
}

export interface Joined {
  token: string;
  seat: number;
  name: string;
}

export interface ListPreview {
  items: string[];
  columns: string[];
  column: string | null;
  notes: string[];
  remarks: Remark[];
  owners: string[];
  owner_column: string | null;
}

export interface Lock {
  type: "lock";
  on: boolean;
}

export interface NameCheck {
  name: string;
  taken: boolean;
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
  reason: string;
  details: Record<string, string>;
}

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
}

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
}

export interface RosterRow {
  seat: number;
  name: string;
  online: boolean;
  removed: boolean;
  bot: boolean;
  freed: boolean;
}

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

import type { ServerClock } from "./clock";
import type { Problem, RoomView, You } from "./messages";
import type { Outbox } from "./outbox";

export interface View {
  version: number;
  now: number;
  you: You;
  room: RoomView;
  shared: unknown;
  seat: unknown;
  host: unknown;
}

/** After the first view, the server may leave out the parts that did not change. */
export type ViewUpdate = Partial<View> & Pick<View, "version" | "now">;

/** One attempt at carrying views and commands: a socket, or long polls and POSTs. */
export interface Link {
  /** Sends what the outbox holds and this link has not sent yet. */
  flush(): void;
  /** Finds out soon whether the link is still alive. */
  check(): void;
  /** Ends it without a word to its owner. */
  close(): void;
}

export interface LinkOwner {
  code: string;
  token: string;
  outbox: Outbox;
  clock: ServerClock;
  onView(link: Link, view: ViewUpdate): void;
  onLost(link: Link, problem?: Problem): void;
}

/** Whether no link with this token can work. */
export const endsVisit = (problem: Problem) => ["bad_token", "removed", "no_room"].includes(problem.code);

import { computed, type ReadonlySignal } from "@preact/signals";
import { roomPath } from "./backend";
import type { Connection } from "./connection";
import { request, requestFile, retried } from "./http";
import type { View } from "./link";
import type { Reply, RoomCommand, RoomView, RosterRow, You } from "./messages";
import type { Command, Refused } from "./outbox";

/** The shape of a game's generated `Messages`. */
export interface GameMessages {
  options: unknown;
  command: Command;
  refusal: string;
  reason: string;
  shared: unknown;
  seat: unknown;
  host: unknown;
  door: unknown;
  query: unknown;
  answer: unknown;
}

export type ExportFormat = "xlsx" | "csv" | "json";

export type HostView<M extends GameMessages> = (M["host"] extends object ? M["host"] : unknown) & {
  seats: RosterRow[];
};

/** What a page can see of a room and ask of it. Each part of the view is a signal of its own. */
export class Room<M extends GameMessages = GameMessages> {
  readonly code: string;
  readonly token: string;
  readonly you: ReadonlySignal<You>;
  /** The view's `room` part. */
  readonly info: ReadonlySignal<RoomView>;
  readonly shared: ReadonlySignal<M["shared"]>;
  readonly seat: ReadonlySignal<M["seat"] | null>;
  readonly host: ReadonlySignal<HostView<M> | null>;
  readonly online: ReadonlySignal<boolean>;
  /** Commands that the view does not show yet, oldest first: draw them as if they were done. */
  readonly pending: ReadonlySignal<readonly (M["command"] | RoomCommand)[]>;
  /** The latest commands that were refused, even those given before a reload. */
  readonly refused: ReadonlySignal<readonly Refused<M["command"] | RoomCommand>[]>;

  constructor(
    private readonly connection: Connection,
    first: View,
  ) {
    const part = <T>(name: keyof View) => computed(() => (connection.view.value ?? first)[name] as T);
    this.code = connection.code;
    this.token = connection.token;
    this.you = part("you");
    this.info = part("room");
    this.shared = part("shared");
    this.seat = part("seat");
    this.host = part("host");
    this.online = connection.online;
    this.pending = connection.outbox.pending;
    this.refused = connection.outbox.refused;
  }

  /** Never fails: it waits out any loss of the network, and settles once the view shows the result. */
  send(command: M["command"] | RoomCommand): Promise<Reply> {
    return this.connection.send(command);
  }

  /** The time on the server's clock. */
  now(): number {
    return this.connection.clock.now();
  }

  query<A extends M["answer"][keyof M["answer"]]>(question: M["query"]): Promise<A> {
    return retried(() => request<A>("POST", this.path("/queries"), { token: this.token, json: question }));
  }

  export(format: ExportFormat): Promise<Blob> {
    return requestFile(this.path(`/export.${format}`), { token: this.token });
  }

  private path(rest: string): string {
    return roomPath(this.code, rest);
  }
}

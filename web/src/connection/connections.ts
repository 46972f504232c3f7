import { effect } from "@preact/signals";
import { Connection } from "./connection";
import { hasUnsent } from "./outbox";
import { type Visit, visits } from "./visits";

/** Connections that no screen shows, and that stay open until their commands have arrived. */
const finishing = new Map<string, { connection: Connection; stopWatching(): void }>();

/** Those, and the ones on screen. */
const open = new Set<Connection>();

function close(connection: Connection) {
  open.delete(connection);
  connection.close();
}

export function connect(visit: Visit): Connection {
  const earlier = finishing.get(visit.token);
  finishing.delete(visit.token);
  earlier?.stopWatching();
  if (earlier) return earlier.connection;
  const connection = new Connection(visit);
  connection.open();
  open.add(connection);
  return connection;
}

/** Closes a connection as soon as it has nothing left to send. */
export function release(connection: Connection) {
  const isDone = () => connection.outbox.pending.value.length === 0 || connection.ended.value !== null;
  if (isDone()) return close(connection);
  const stopWatching = effect(() => {
    if (!isDone()) return;
    finishing.delete(connection.token);
    stopWatching();
    close(connection);
  });
  finishing.set(connection.token, { connection, stopWatching });
}

/** Sends what guests left unsent when a page was closed, whoever uses the device now. */
export function sendLeftovers() {
  const all = visits.peek().flatMap((visit) => [visit, ...(visit.rooms ?? [])]);
  for (const visit of all) if (!visit.host && hasUnsent(visit)) release(connect(visit));
}

const openWith = (tokens: string[]) => [...open].filter(({ token }) => tokens.includes(token));

/** How many commands these tokens have yet to deliver. A component that asks is drawn again as they arrive. */
export const unsentBy = (tokens: string[]) =>
  openWith(tokens).flatMap(({ outbox, ended }) => (ended.value ? [] : outbox.pending.value)).length;

/** Stops using these tokens at once, and drops what they have not sent. */
export function abandon(tokens: string[]) {
  for (const connection of openWith(tokens)) {
    close(connection);
    connection.outbox.discard();
  }
}

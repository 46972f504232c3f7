import { effect } from "@preact/signals";
import { Connection } from "./connection";
import { hasUnsent } from "./outbox";
import { type Visit, visits } from "./visits";

/** Connections that no screen shows, and that stay open until their commands have arrived. */
const finishing = new Map<string, { connection: Connection; stopWatching(): void }>();

export function connect(visit: Visit): Connection {
  const earlier = finishing.get(visit.token);
  finishing.delete(visit.token);
  earlier?.stopWatching();
  if (earlier) return earlier.connection;
  const connection = new Connection(visit);
  connection.open();
  return connection;
}

/** Closes a connection as soon as it has nothing left to send. */
export function release(connection: Connection) {
  const isDone = () => connection.outbox.pending.value.length === 0 || connection.ended.value !== null;
  if (isDone()) return connection.close();
  const stopWatching = effect(() => {
    if (!isDone()) return;
    finishing.delete(connection.token);
    stopWatching();
    connection.close();
  });
  finishing.set(connection.token, { connection, stopWatching });
}

/** Sends what guests left unsent when a page was closed, whoever uses the device now. */
export function sendLeftovers() {
  for (const visit of visits.peek()) if (!visit.host && hasUnsent(visit)) release(connect(visit));
}

/** The three operations of JSON Patch (RFC 6902) that the server sends. */
export interface Operation {
  op: "add" | "remove" | "replace";
  path: string;
  value?: unknown;
}

function changed(node: unknown, [key, ...below]: string[], operation: Operation): unknown {
  if (key === undefined) return operation.value;
  const op = below.length > 0 ? "replace" : operation.op;
  const value = changed((node as Record<string, unknown>)[key], below, operation);
  if (Array.isArray(node)) {
    const list = [...node];
    list.splice(Number(key), op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
    return list;
  }
  const object = { ...(node as object), [key]: value };
  if (op === "remove") delete object[key];
  return object;
}

const keysOf = (path: string) =>
  path
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));

/** Copies only what lies on each path, so that the page redraws nothing else. */
export const patched = <T>(whole: T, operations: Operation[]) =>
  operations.reduce((node, operation) => changed(node, keysOf(operation.path), operation) as T, whole);

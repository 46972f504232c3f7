import { Failure } from "../../connection/http";

const fault = (reason: string, details?: Record<string, string>) =>
  new Failure({ code: "bad_options", message: reason, reason, details });

const isGroup = (group: unknown): group is string[] =>
  Array.isArray(group) && group.every((word) => typeof word === "string");

function parseJson(text: string): string[][] {
  let groups: unknown;
  try {
    groups = JSON.parse(text);
  } catch {
    throw fault("broken_json");
  }
  if (!Array.isArray(groups)) throw fault("not_a_list");
  if (groups.every(isGroup)) return groups;
  throw fault("not_a_group", { group: String(groups.findIndex((group) => !isGroup(group)) + 1) });
}

/** A JSON array of arrays, or a group to a line. Whether they are anagrams is for the server to say. */
export function parseGroups(text: string): string[][] {
  if (/^\s*[[{]/.test(text)) return parseJson(text.trim());
  return text
    .split("\n")
    .map((line) => line.split(/[\s,;]+/).filter(Boolean))
    .filter((words) => words.length > 0);
}

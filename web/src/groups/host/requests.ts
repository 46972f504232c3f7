import { once } from "../../connection/api";
import { roomPath } from "../../connection/backend";
import { problemOf, request, retried } from "../../connection/http";
import type { Cards, NewActivity, NewAssignment, NewList, SavedList } from "../routes/messages";

interface Group {
  code: string;
  token: string;
}

function ask<T>({ code, token }: Group, method: string, path: string, json?: object): Promise<T> {
  return retried(() => request<T>(method, roomPath(code, path), { token, json }));
}

/** However often it is sent, it makes one thing. */
function make({ code, token }: Group, path: string, body: object) {
  const address = roomPath(code, path);
  return once(`${address} ${JSON.stringify(body)}`, (key) =>
    request("POST", address, { token, json: { ...body, key } }),
  );
}

/** What is gone already needs no deleting. */
function discard(group: Group, path: string) {
  return ask(group, "DELETE", path).catch((error) => {
    if (problemOf(error).code !== "not_found") throw error;
  });
}

export const addMembers = (group: Group, names: string[]) => make(group, "/members", { names });
export const eraseMember = (group: Group, seat: number) => discard(group, `/seats/${seat}`);
export const issueCards = (group: Group) => ask<Cards>(group, "POST", "/cards", {});

export const fetchList = (group: Group, id: string) => ask<SavedList>(group, "GET", `/lists/${id}`);
export const saveList = (group: Group, id: string, list: NewList) => ask(group, "PUT", `/lists/${id}`, list);
export const deleteList = (group: Group, id: string) => discard(group, `/lists/${id}`);

export const startActivity = (group: Group, activity: NewActivity) => make(group, "/activities", activity);

export const assign = (group: Group, homework: NewAssignment) => make(group, "/assignments", homework);
export const withdraw = (group: Group, id: number) => discard(group, `/assignments/${id}`);

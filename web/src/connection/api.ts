import { apiUrl, backend, roomPath } from "./backend";
import { mayPass, problemOf, request, requestText, retried } from "./http";
import type { Created, CreateRoom, Joined, ListPreview, NameCheck, RoomFacts, ServerFacts } from "./messages";
import { withPassword } from "./password";
import { randomKey } from "./random";
import { remembered } from "./storage";
import { forgetRoom, remember, type Visit } from "./visits";

/** A code as it is properly written. */
export const tidyCode = (typed: string) => typed.replace(/[\s-]/g, "").toUpperCase();

const unanswered = remembered<{ what: string; key: string } | null>("unanswered", null, "sessionStorage");

/** Keeps one key until its request is answered, so that no retry or reload makes a second room or seat. */
export async function once<T>(what: string, attempt: (key: string) => Promise<T>): Promise<T> {
  const earlier = unanswered.peek();
  const key = earlier?.what === what ? earlier.key : randomKey();
  unanswered.value = { what, key };
  try {
    const result = await retried(() => attempt(key));
    unanswered.value = null;
    return result;
  } catch (error) {
    if (!mayPass(problemOf(error))) unanswered.value = null;
    throw error;
  }
}

export async function createRoom(room: CreateRoom): Promise<Created> {
  const created = await withPassword((password) =>
    once(JSON.stringify(room), (key) =>
      request<Created>("POST", "rooms", { password, json: { ...room, key } }),
    ),
  );
  const { game, solo, name, options } = room;
  const own = solo && options ? { hasOptions: true } : {};
  remember({ ...created, ...own, game, host: true, solo: solo ?? false, name: name ?? null });
  return created;
}

const joining = (code: string, name: string) => `${code} ${name.trim().toLowerCase()}`;

/** Whether this tab already asked for that seat and never heard back. */
export const wasJoining = (code: string, name: string) => unanswered.peek()?.what === joining(code, name);

export async function joinRoom({ code, game }: RoomFacts, name: string, watch?: boolean): Promise<Joined> {
  const joined = await once(joining(code, name), (key) =>
    request<Joined>("POST", roomPath(code, "/seats"), { json: { name, key, watch } }),
  );
  remember({ ...joined, code, game, host: false, solo: false });
  return joined;
}

type Pass = Pick<Visit, "code" | "token">;

export async function deleteRoom({ code, token }: Pass) {
  await retried(() => request("DELETE", roomPath(code), { token })).catch((error) => {
    if (problemOf(error).code !== "no_room") throw error;
  });
  forgetRoom(code);
}

/** Erases the rooms that this browser has played in alone, wherever the backend keeps them. */
export async function eraseOwnRooms(rooms: Pass[]) {
  if (backend.eraseEverything) {
    await backend.eraseEverything();
    for (const { code } of rooms) forgetRoom(code);
  } else {
    for (const room of rooms) await deleteRoom(room);
  }
}

export const lookUpRoom = (code: string) => request<RoomFacts>("GET", roomPath(code));

export const checkName = (code: string, name: string) =>
  request<NameCheck>("POST", roomPath(code, "/names"), { json: { name } });

export const serverFacts = () => request<ServerFacts>("GET", "server");

/** What a list is for. `groups` are rows of words, such as anagrams. */
export type ListPurpose = "words" | "facts" | "names" | "groups";

export interface ListOptions {
  as?: ListPurpose;
  column?: string | null;
  encoding?: string | null;
}

export function readList(body: Blob | string, options: ListOptions = {}): Promise<ListPreview> {
  const query = new URLSearchParams(Object.entries(options).filter(([, value]) => value)).toString();
  const path = query ? `lists?${query}` : "lists";
  return withPassword((password) => request<ListPreview>("POST", path, { password, body }));
}

/** What a room would first show with these options. It fails as making the room would. */
export function previewRoom<Shared>(json: Pick<CreateRoom, "game" | "options">) {
  return withPassword((password) => request<{ shared: Shared }>("POST", "previews", { password, json }));
}

export const qrUrl = (text: string) => apiUrl(`qr.svg?text=${encodeURIComponent(text)}`);

/** The same for a link that holds a token, which must not travel in an address. */
export async function drawPrivateQr(link: string): Promise<string> {
  return `data:image/svg+xml,${encodeURIComponent(await requestText("POST", "qr.svg", { body: link }))}`;
}

/** The address of a room's picture, if it has one. It changes with the picture. */
export function backgroundUrl({ code, background }: Pick<RoomFacts, "code" | "background">): string | null {
  return background && apiUrl(roomPath(code, `/background?v=${encodeURIComponent(background)}`));
}

/** `null` takes the picture away. */
export function setBackground({ code, token }: Pass, picture: Blob | null) {
  return withPassword((password) =>
    request<void>(picture ? "PUT" : "DELETE", roomPath(code, "/background"), {
      token,
      password,
      body: picture ?? undefined,
    }),
  );
}

import type { Created } from "../../../web/src/connection/messages";
import type { Cards } from "../../../web/src/groups/routes/messages";
import { range } from "../numbers";
import type { Server } from "../server";

/** A group with a register, and the token on each member's card. */
export async function openClass(server: Server, size: number) {
  const members = range(size).map((index) => `Pupil ${index + 1}`);
  const { code, token } = await server.call<Created>("/api/v1/rooms", {
    game: "group",
    options: { title: "Benchmark", members },
  });
  const path = `/api/v1/rooms/${code}`;
  const { cards } = await server.call<Cards>(`${path}/cards`, {}, token);
  return { code, path, hostsToken: token, tokens: cards.map((card) => card.token) };
}

export type Class = Awaited<ReturnType<typeof openClass>>;

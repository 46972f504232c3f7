import type { Server } from "../browser/support/server";
import { expect, test } from "./support";

async function firstDeal(server: Server) {
  await server.start();
  const host = await server.createRoom({ game: "bingo" });
  const guest = await server.join(host.code, "Ada Example");
  return { card: (await guest.view()).seat.cells, secrets: [host.code, host.token, guest.token] };
}

test("a seed repeats the deals, and never a code or a token", async ({ newServer }) => {
  const first = await firstDeal(newServer("--deal-seed", "7"));
  const again = await firstDeal(newServer("--deal-seed", "7"));
  const other = await firstDeal(newServer("--deal-seed", "8"));
  expect(again.card).toEqual(first.card);
  expect(other.card).not.toEqual(first.card);
  expect(new Set([...first.secrets, ...again.secrets]).size).toBe(6);
});

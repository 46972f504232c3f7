import { ask, expect, outcomeOf, test } from "./support";

const password = "open sesame";

test("a key gives its room only to the same request, with the password that it needed", async ({ serve }) => {
  const server = await serve("--host-password", password);
  const first = { game: "rose", options: { words: ["otter"] }, key: "k" };
  const { code } = (await ask(server, "POST", "rooms", { json: first, password })).json;

  expect(await outcomeOf(server, "POST", "rooms", { json: first })).toBe("401 bad_password");
  const others = [
    { json: { game: "rose", solo: true, key: "k" } },
    { json: { ...first, game: "bingo" }, password },
    { json: { ...first, options: { words: ["heron"] } }, password },
    { json: { ...first, name: "Ms Lee" }, password },
  ];
  for (const other of others) {
    const { json } = await ask(server, "POST", "rooms", other);
    expect(json).toMatchObject({ error: { code: "bad_request", reason: "key_reused" } });
  }
  expect((await ask(server, "POST", "rooms", { json: first, password })).json.code).toBe(code);
});

test("a room made without the host password takes no items, also after a restart", async ({ serve }) => {
  const server = await serve("--host-password", password);
  const open = async (game: string, asking = {}) =>
    (await ask(server, "POST", "rooms", { json: { game, solo: true }, ...asking })).json;
  const add = ({ code, token }) =>
    outcomeOf(server, "POST", `rooms/${code}/commands`, { token, json: { type: "add_item", text: "otter" } });

  const rooms = [await open("rose"), await open("bingo"), await open("bingo", { password })];
  await server.kill();
  await server.start();
  expect(await Promise.all(rooms.map(add))).toEqual(["409 bad_password", "409 bad_password", "200"]);
});

import { ask, expect, expectFailure, many, outcomeOf, run, type Server, test } from "./support";
import { createClass, enterRoom, startActivity } from "./support/playing";

async function deskToken(server: Server, ...flags: string[]) {
  const { out } = await run(["desk", "--data", server.data, "--port", String(server.port), ...flags]);
  const [address, token] = out.trim().split("#desk=");
  expect(address).toBe(`http://127.0.0.1:${server.port}/desk`);
  return token;
}

test("the desk opens any group or hosted room as its host, until --reset", async ({ server, folder }) => {
  const { host } = await createClass(server, ["Ana"]);
  await startActivity(server, host, { game: "rose" });
  const bingo = await server.createRoom({ game: "bingo", options: { title: "Supper" } });
  const solo = await server.createRoom({ game: "rose", solo: true });
  const [first, second] = [await deskToken(server), await deskToken(server)];
  const list = (token?: string) => ask(server, "GET", "desk", { token });
  const open = ({ code }, token: string) =>
    outcomeOf(server, "POST", `rooms/${code}/seats`, { token, json: {} });

  expect((await list(first)).json).toMatchObject({
    rooms: [
      { code: bingo.code, game: "bingo", title: "Supper" },
      { code: host.code, game: "group", title: "Year 3" },
    ],
    next: null,
  });
  for (const { code } of [host, bingo])
    expect((await (await enterRoom(server, { token: first }, code)).view()).you.host).toBe(true);
  expect(await open(solo, first)).toBe("404 not_found");
  expect(await outcomeOf(server, "GET", `rooms/${host.code}/report`, { token: first })).toBe("401 bad_token");
  expect((await list()).outcome, "from loopback").toBe("401 bad_token");

  await server.kill();
  const third = await deskToken(server);
  await server.start();
  for (const token of [first, second, third]) expect((await list(token)).outcome).toBe("200");

  const renewed = await deskToken(server, "--reset");
  for (const token of [first, second, third])
    expect([(await list(token)).outcome, await open(host, token)]).toEqual([
      "401 bad_token",
      "401 bad_token",
    ]);
  expect([(await list(renewed)).outcome, await open(host, renewed)]).toEqual(["200", "200"]);
  expect((await host.view()).you.host).toBe(true);

  const behindProxy = await run(["desk", "--data", server.data, "--public-url", "https://school.example/g"]);
  expect(behindProxy.out).toContain("https://school.example/g/desk#desk=");
  expectFailure(await run(["desk", "--data", folder]), 1, "no database");
});

test("the desk lists each room once, the newest first, a hundred at a time", async ({ server }) => {
  const hosts = await many(130, () => server.createRoom({ game: "mind" }));
  const token = await deskToken(server);
  const first = (await ask(server, "GET", "desk", { token })).json;
  const second = (await ask(server, "GET", `desk?after=${first.next}`, { token })).json;
  expect([first.rooms.length, second.next]).toEqual([100, null]);

  const rooms = [...first.rooms, ...second.rooms];
  expect(rooms.map(({ code }) => code).sort()).toEqual(hosts.map(({ code }) => code).sort());
  expect(rooms).toEqual([...rooms].sort((one, other) => other.opened_at - one.opened_at));
  expect(await outcomeOf(server, "GET", "desk?after=soon", { token })).toBe("400 bad_request");
});

import { ask, expect, Line, many, outcomeOf, test } from "./support";

const seat = (server, code: string, json: object) => ask(server, "POST", `rooms/${code}/seats`, { json });
const inLetters = (number: number) =>
  `${number}`.padStart(3, "0").replace(/\d/g, (digit) => "abcdefghij"[digit]);
const names = async (host) => (await host.view()).host.seats.map(({ name }) => name);

test("a form sent twice makes one room and one seat", async ({ server }) => {
  const rooms = await many(2, () => server.createRoom({ game: "rose", key: "the host's key" }));
  expect(rooms[0].code).toBe(rooms[1].code);
  const seats = await many(2, () => seat(server, rooms[0].code, { name: "Sam", key: "Sam's key" }));
  expect(seats.map(({ status }) => status).sort()).toEqual([200, 201]);
  for (const host of rooms) expect(await names(host)).toEqual(["Sam"]);
  for (const { json } of seats)
    expect(await outcomeOf(server, "GET", `rooms/${rooms[0].code}/view`, { token: json.token })).toBe("200");
});

test("a phone that vanishes comes back to the same seat and word", async ({ server }) => {
  const host = await server.createRoom({ game: "rose" });
  const sam = await server.join(host.code, "Sam");
  const line = await Line.enter(server, sam);
  await line.command({ type: "choose", category: "countries" });
  await line.command({ type: "guess", letter: "a" });
  const { you, seat } = await sam.view();
  line.socket.terminate();
  expect(await (await Line.greet(server, sam)).next("view")).toMatchObject({ you, seat });
});

test("a seat is online for as long as its socket", async ({ server }) => {
  const host = await server.createRoom({ game: "rose" });
  const sam = await server.join(host.code, "Sam");
  await server.kill();
  await server.start();
  const isOnline = async () => (await host.view()).host.seats[0].online;
  const line = await Line.enter(server, sam);
  await expect.poll(isOnline).toBe(true);
  line.socket.close();
  await expect.poll(isOnline).toBe(false);
});

test("sam is not seated beside Sam, and a code may be typed any way", async ({ server }) => {
  const host = await server.createRoom({ game: "rose" });
  const typed = host.code.toLowerCase().replace(/(..)(..)/, "$1-$2%20");
  expect((await ask(server, "GET", `rooms/${typed}`)).json.code).toBe(host.code);
  expect((await seat(server, typed, { name: "Sam" })).outcome).toBe("201");
  expect((await seat(server, typed, { name: " sam" })).outcome).toBe("409 name_taken");
  expect(await names(host)).toEqual(["Sam"]);
});

test("a name is similar to a seated one that it could return to", async ({ server }) => {
  const similar = async ({ code }, name: string) =>
    (await ask(server, "POST", `rooms/${code}/names`, { json: { name } })).json.similar;
  const [bingo, rose] = await many(2, (index) => server.createRoom({ game: ["bingo", "rose"][index] }), 1);
  for (const { code } of [bingo, rose]) await server.join(code, "José García");
  expect(await similar(bingo, "jose garcia")).toBe("José García");
  expect(await similar(rose, "jose garcia")).toBeUndefined();

  await bingo.send({ type: "rename", seat: 1, name: "Anne-Zoë O'Neill" });
  expect(await similar(bingo, "jose garcia")).toBeUndefined();
  expect(await similar(bingo, "anne zoe oneill")).toBe("Anne-Zoë O'Neill");
  await bingo.send({ type: "remove", seat: 1 });
  expect(await similar(bingo, "anne zoe oneill")).toBeUndefined();
});

test("the host can rename, remove and restore, and no real name is refused", async ({ server }) => {
  const host = await server.createRoom({ game: "rose" });
  const [rude] = await many(
    3,
    (index) => server.join(host.code, ["Mr Poo", "Dickens", "Cassandra"][index]),
    1,
  );
  await host.send({ type: "rename", seat: rude.seat, name: "Sam" });
  await host.send({ type: "remove", seat: rude.seat });
  expect(await outcomeOf(server, "GET", `rooms/${host.code}/view`, rude)).toBe("403 removed");
  await host.send({ type: "restore", seat: rude.seat });
  expect((await rude.view()).you.name).toBe("Sam");
  await expect.poll(() => names(host)).toEqual(["Sam", "Dickens", "Cassandra"]);
});

test("130 players behind one address move at once, and every move counts", async ({ server }) => {
  const host = await server.createRoom({ game: "bingo" });
  const guests = await many(130, (index) => server.join(host.code, `Guest ${inLetters(index)}`));
  const lines = await many(130, (index) => Line.enter(server, guests[index]));
  const outcomes = await Promise.all(
    lines.map((line, index) => line.command({ type: "note", cell: 0, text: `Note ${index}.` })),
  );
  expect(new Set(outcomes)).toEqual(new Set(["done"]));
  await many(130, async (index) =>
    expect(JSON.stringify((await guests[index].view()).seat)).toContain(`Note ${index}.`),
  );
});

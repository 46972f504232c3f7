import jsonPatch from "fast-json-patch";
import { ask, bingoWith, expect, facts, Line, MiB, test } from "./support";

test("the first view is whole, and later ones hold what changed", async ({ server }) => {
  const host = await server.createRoom({ game: "rose", solo: true });
  const line = await Line.greet(server, host);
  line.send({ type: "choose", category: "countries", client: "a", n: 1 });
  expect(Object.keys(await line.next("view"))).toEqual(
    expect.arrayContaining(["you", "room", "shared", "seat", "host"]),
  );
  expect(await line.next("reply")).toMatchObject({ result: "done", n: 1 });
  const change = await line.next("view");
  expect([typeof change.seat, typeof change.room]).toEqual(["object", "undefined"]);
  expect(await line.command({ type: "choose", category: "countries", client: "a", n: 1 })).toBe("repeat");
  expect(line.pings).toBeGreaterThan(0);
});

test("a client that asks for patches can apply them with a library", async ({ server }) => {
  const host = await server.createRoom(bingoWith(facts(5000, 200)));
  const line = await Line.open(server, host.code);
  line.send({ type: "hello", token: host.token, patches: true });
  let view = await line.next("view");
  const ana = await server.join(host.code, "Ana Silva");
  await ana.send({ type: "mark", cell: 0, on: true });
  await host.send({ type: "edit_item", index: 7, text: 'Says "a/b~c"', clue: "A clue" });
  await host.send({ type: "add_item", text: "Is the last" });
  await host.send({ type: "lock", on: true });
  while (!view.room.locked) {
    const patch = await line.next("patch");
    expect(Object.keys(patch)).toEqual(["type", "version", "now", "ops"]);
    expect(JSON.stringify(patch).length).toBeLessThan(2000);
    view = jsonPatch.applyPatch(view, patch.ops, true).newDocument;
  }
  const { version, now, ...parts } = await host.view();
  expect(view).toEqual({ ...parts, type: "view", version: view.version, now: view.now });
});

test("a bad message gets an error, and the socket stays open", async ({ server }) => {
  const host = await server.createRoom({ game: "rose" });
  const line = await Line.open(server, host.code);
  for (const early of ["{", "", { type: "hello" }]) expect(await line.command(early)).toBe("bad_request");
  line.send({ type: "hello", token: host.token });
  for (const bad of ["{", "[]", "7", { type: "lock" }, { type: "hello", token: host.token }]) {
    expect(await line.command(bad)).toBe("bad_request");
  }
  line.send({ type: "dance", client: "a", n: 4 });
  expect(await line.next("error")).toMatchObject({ n: 4, error: { code: "bad_request" } });

  line.socket.send('{"type":"lock",', { fin: false });
  line.socket.ping();
  expect(await line.command('"on":true}')).toBe("done");
});

test("a ping gets the server's time", async ({ server }) => {
  const line = await Line.enter(server, await server.createRoom({ game: "rose" }));
  const before = Date.now();
  line.send({ type: "ping" });
  const { now } = await line.next("pong");
  expect(now >= before && now <= Date.now()).toBe(true);
});

test("a socket is told why it is closed", async ({ server }) => {
  const host = await server.createRoom({ game: "rose" });
  const rude = await Line.open(server, host.code);
  rude.send({ type: "lock", on: true });
  expect([await rude.lastWord(), await rude.closed]).toEqual(["bad_token", 1000]);
  expect(await (await Line.greet(server, { code: "BCBCBC", token: host.token })).lastWord()).toBe("no_room");

  const ana = await server.join(host.code, "Ana");
  const [anas, hosts] = [await Line.enter(server, ana), await Line.enter(server, host)];
  await host.send({ type: "remove", seat: ana.seat });
  expect(await anas.lastWord()).toBe("removed");
  await ask(server, "DELETE", `rooms/${host.code}`, host);
  expect(await hosts.lastWord()).toBe("no_room");
});

test("text that is not UTF-8 ends only that socket", async ({ server }) => {
  const host = await server.createRoom({ game: "rose" });
  const [line, other] = [await Line.enter(server, host), await Line.enter(server, host)];
  line.socket.send(Buffer.from([0x22, 0xff, 0x22]), { binary: false });
  expect(await line.closed).toBe(1007);
  expect(await other.command({ type: "lock", on: true })).toBe("done");
});

test("a view larger than the limit on unsent data arrives, with what follows it", async ({ server }) => {
  const host = await server.createRoom(bingoWith(facts(5000, 200)));
  const line = await Line.greet(server, host);
  line.send({ type: "ping" });
  expect(await line.command({ type: "lock", on: true })).toBe("done");
  expect(JSON.stringify(await line.next("view")).length).toBeGreaterThan(MiB);
});

test("a change reaches every socket of a crowd", async ({ server }) => {
  const host = await server.createRoom({ game: "rose" });
  const guests = await Promise.all(
    Array.from({ length: 80 }, (_, at) => server.join(host.code, `Guest ${at}`)),
  );
  const lines = await Promise.all(guests.map((guest) => Line.enter(server, guest)));
  await host.send({ type: "lock", on: true });
  for (const line of lines) {
    let view = await line.next("view");
    while (!view.room?.locked) view = await line.next("view");
    expect(view.room.players).toBe(80);
  }
});

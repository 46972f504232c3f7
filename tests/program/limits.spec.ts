import {
  ask,
  bingoWith,
  dial,
  expect,
  facts,
  head,
  KiB,
  Line,
  MiB,
  many,
  outcomeOf,
  padded,
  picture,
  run,
  test,
} from "./support";

const lock = { type: "lock", on: true };
const tally = (outcomes: string[], wanted: string) => outcomes.filter((outcome) => outcome === wanted).length;

let guesses = 0;
/** A code that no test has tried yet. It has a vowel, so no room has it. */
const newGuess = () => `A${String(guesses++).replace(/\d/g, (digit) => "BCDFGHJKMN"[digit])}`;

/** Asks until it is refused: the burst must pass, and no more than has been earned since. */
async function expectRate(
  burst: number,
  perSecond: number,
  passing: string,
  attempt: (index: number) => Promise<string>,
) {
  const began = Date.now();
  const outcomes = await many(burst, attempt);
  expect(tally(outcomes, passing)).toBe(burst);
  while (!outcomes.includes("429 too_fast") && outcomes.length < 5 * burst) {
    const done = outcomes.length;
    outcomes.push(...(await many(25, (index) => attempt(done + index))));
  }
  expect(outcomes).toContain("429 too_fast");
  expect(tally(outcomes, passing)).toBeLessThanOrEqual(burst + (perSecond * (Date.now() - began)) / 1000 + 1);
}

test("a command may be 4 KiB, posted or on a socket", async ({ server }) => {
  const host = await server.createRoom({ game: "rose" });
  for (const headers of [{}, { "Transfer-Encoding": "chunked" }]) {
    const post = (size: number) =>
      outcomeOf(server, "POST", `rooms/${host.code}/commands`, {
        token: host.token,
        body: padded(lock, size),
        headers,
      });
    expect([await post(4 * KiB), await post(4 * KiB + 1)]).toEqual(["200", "413 too_large"]);
  }
  const line = await Line.enter(server, host);
  expect(await line.command(padded(lock, 4 * KiB))).toBe("done");
  line.send(padded({ type: "lock", on: false }, 4 * KiB + 1));
  expect(await line.lastWord()).toBe("too_large");
  expect((await host.view()).room.locked).toBe(true);
});

test("other JSON may be 2 MiB and 16 deep", async ({ server }) => {
  const create = (body: string) => outcomeOf(server, "POST", "rooms", { body });
  expect(await create(padded({ game: "rose" }, 2 * MiB))).toBe("201");
  expect(await create(padded({ game: "rose" }, 2 * MiB + 1))).toBe("413 too_large");
  const nested = (depth: number) => `{"game":"rose","more":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  expect([await create(nested(16)), await create(nested(17))]).toEqual(["201", "400 bad_request"]);
});

test("a list or a picture may be 5 MiB, and headers 32 KiB", async ({ server }) => {
  const list = (size: number) => outcomeOf(server, "POST", "lists", { body: padded(["otter"], size) });
  expect([await list(5 * MiB), await list(5 * MiB + 1)]).toEqual(["200", "413 too_large"]);

  const { code, token } = await server.createRoom({ game: "bingo" });
  const hang = (size: number) =>
    outcomeOf(server, "PUT", `rooms/${code}/background`, { token, body: picture(size) });
  expect([await hang(5 * MiB), await hang(5 * MiB + 1)]).toEqual(["204", "413 too_large"]);

  for (const [size, status] of [
    [31 * KiB, 200],
    [33 * KiB, 413],
  ]) {
    const cookies = Array.from({ length: size / KiB }, () => "Cookie: ".padEnd(KiB - 2, "a"));
    const wire = await dial(server, head("GET /", "Connection: close", ...cookies));
    await wire.closed;
    expect(wire.heard).toContain(`HTTP/1.1 ${status}`);
  }
});

test("a list may have 5,000 items, an item or a note 200 characters, and a name 60", async ({ server }) => {
  const read = (items: string[]) => outcomeOf(server, "POST", "lists", { body: JSON.stringify(items) });
  const open = (items: string[]) => outcomeOf(server, "POST", "rooms", { json: bingoWith(items) });
  for (const [fits, over] of [
    [facts(5000), facts(5001)],
    [facts(30, 200), facts(30, 201)],
  ]) {
    expect([await read(fits), await read(over)]).toEqual(["200", "400 bad_list"]);
    expect([await open(fits), await open(over)]).toEqual(["201", "400 bad_options"]);
  }

  const guest = await server.join((await server.createRoom({ game: "bingo" })).code, "Ana Lee");
  const note = (length: number) => guest.send({ type: "note", cell: 0, text: "é".repeat(length) });
  expect([(await note(200)).result, (await note(201)).error.code]).toEqual(["done", "too_long"]);

  const { code } = await server.createRoom({ game: "rose" });
  const join = (length: number) =>
    outcomeOf(server, "POST", `rooms/${code}/seats`, { json: { name: "é".repeat(length) } });
  expect([await join(60), await join(61)]).toEqual(["201", "400 bad_name"]);
});

test("a room has 1,000 seats, and The Mind 4", async ({ serve }) => {
  const server = await serve("--no-rate-limits");
  for (const [game, seats] of [
    ["rose", 1000],
    ["mind", 4],
  ]) {
    const { code } = await server.createRoom({ game });
    const outcomes = await many(seats + 1, (index) =>
      outcomeOf(server, "POST", `rooms/${code}/seats`, { json: { name: `Player ${index}` } }),
    );
    expect([tally(outcomes, "201"), tally(outcomes, "409 room_full")]).toEqual([seats, 1]);
  }
});

test("a token may send 30 commands a second, in bursts of 100", async ({ server }) => {
  const host = await server.createRoom({ game: "rose" });
  const line = await Line.enter(server, host);
  const began = Date.now();
  for (let n = 1; n <= 2000; n++) line.send({ type: "lock", on: n % 2 === 0, client: "a", n });
  expect(await line.lastWord()).toBe("too_fast");
  expect(line.replies.map(({ n }) => n)).toEqual(line.replies.map((_, index) => index + 1));
  expect(line.replies.length).toBeGreaterThanOrEqual(100);
  expect(line.replies.length).toBeLessThanOrEqual(101 + (30 * (Date.now() - began)) / 1000);
});

test("an address may ask for 5 rooms, seats and lists a second, each in bursts of 1,000", async ({
  serve,
}) => {
  const server = await serve("--trust-proxy", "127.0.0.1");
  const rooms = [await server.createRoom({ game: "rose" }), await server.createRoom({ game: "rose" })];
  const from = (address: string) => ({ headers: { "X-Forwarded-For": address } });
  const attempts = {
    room: (who) => outcomeOf(server, "POST", "rooms", { json: { game: "rose" }, ...who }),
    seat: (who, index) =>
      outcomeOf(server, "POST", `rooms/${rooms[index % 2].code}/seats`, {
        json: { name: `P ${index}` },
        ...who,
      }),
    list: (who) => outcomeOf(server, "POST", "lists", { body: "otter", ...who }),
  };
  for (const [what, attempt] of Object.entries(attempts)) {
    const passing = what === "list" ? "200" : "201";
    await expectRate(1000, 5, passing, (index) => attempt(from(`2001:db8::${index.toString(16)}`), index));
    expect(await attempt(from("2001:db8:0:1::1"), 9001), `a ${what} from the next /64`).toBe(passing);
    await expect.poll(() => attempt(from("2001:db8::1"), 9002)).toBe(passing);
  }
});

test("after 300 unknown codes only a valid token learns that a room exists", async ({ server }) => {
  const host = await server.createRoom({ game: "rose" });
  // The header is not from a trusted proxy, so it earns nothing.
  const guess = (index: number) =>
    outcomeOf(server, "GET", `rooms/${newGuess()}`, {
      headers: { "X-Forwarded-For": `192.0.2.${index % 250}` },
    });
  await expectRate(300, 0.5, "404 no_room", guess);

  // One more guess is earned every 2 s, so what counts is an attempt made between two refusals.
  const whileShutOut = async (attempt) => {
    for (let tries = 0; tries < 100; tries++) {
      const [before, outcome, after] = [await guess(0), await attempt(), await guess(0)];
      if (before === after && after === "429 too_fast" && !/no_room/.test(outcome)) return outcome;
    }
  };
  for (const code of [() => host.code, newGuess]) {
    for (const token of [undefined, "false"]) {
      for (const [method, path] of [
        ["GET", ""],
        ["GET", "/view"],
        ["POST", "/seats"],
        ["POST", "/names"],
        ["GET", "/background"],
      ]) {
        const json = method === "POST" ? { name: "Ana" } : undefined;
        const outcome = await whileShutOut(() =>
          outcomeOf(server, method, `rooms/${code()}${path}`, { token, json }),
        );
        expect(outcome, `${method} ${code()}${path} with ${token}`).toBe("429 too_fast");
      }
    }
    expect(
      await whileShutOut(async () => (await Line.greet(server, { code: code(), token: "false" })).lastWord()),
    ).toBe("too_fast");
  }
  const refusal = () =>
    ask(server, "GET", `rooms/${newGuess()}`).then(({ headers }) => headers["retry-after"]);
  await expect.poll(refusal).toMatch(/^[12]$/);

  for (const path of ["", "/view"])
    expect(await outcomeOf(server, "GET", `rooms/${host.code}${path}`, host)).toBe("200");
  expect(await (await Line.enter(server, host)).command(lock)).toBe("done");
  expect(await outcomeOf(server, "GET", `/r/${host.code}`)).toBe("200");
});

test("400 pages on a room that is gone all learn so, and use up nobody's guesses", async ({ server }) => {
  const [gone, live] = [await server.createRoom({ game: "rose" }), await server.createRoom({ game: "rose" })];
  await gone.request("DELETE", "");
  const comeBack = async () => [
    await (await Line.greet(server, gone)).lastWord(),
    await outcomeOf(server, "GET", `rooms/${gone.code}/view`, gone),
    await outcomeOf(server, "GET", `rooms/${gone.code}`),
  ];
  const told = ["no_room", "404 no_room", "404 no_room"];
  expect(await many(400, comeBack)).toEqual(Array(400).fill(told));
  expect(await outcomeOf(server, "POST", `rooms/${live.code}/seats`, { json: { name: "Ana" } })).toBe("201");

  const guess = () => outcomeOf(server, "GET", `rooms/${newGuess()}`);
  expect(tally(await many(299, guess), "404 no_room")).toBe(299);
  await expect.poll(() => many(25, guess)).toContain("429 too_fast");
  expect(await comeBack()).toEqual(told);
});

test("guesses on sockets and false host's links count as unknown codes", async ({ serve }) => {
  const onSockets = await serve();
  await expectRate(300, 0.5, "no_room", async () => {
    const code = await (await Line.greet(onSockets, { code: newGuess(), token: "false" })).lastWord();
    return code === "too_fast" ? "429 too_fast" : code;
  });

  const server = await serve();
  const { code } = await server.createRoom({ game: "rose" });
  const { out } = await run([
    "host-link",
    (await server.createRoom({ game: "rose" })).code,
    "--data",
    server.data,
  ]);
  const token = out.trim().split("#host=")[1];
  await expectRate(300, 0.5, "401 bad_token", () =>
    outcomeOf(server, "GET", `rooms/${code}/view`, { token }),
  );
});

test("--no-rate-limits lifts the limits on tokens and addresses", async ({ serve }) => {
  const server = await serve("--no-rate-limits");
  const host = await server.createRoom({ game: "rose" });
  expect(tally(await many(500, () => outcomeOf(server, "GET", `rooms/${newGuess()}`)), "404 no_room")).toBe(
    500,
  );
  const line = await Line.enter(server, host);
  for (let n = 1; n <= 500; n++) line.send({ ...lock, client: "a", n });
  await expect.poll(() => line.replies.length).toBe(500);
});

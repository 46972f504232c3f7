import { readFileSync } from "node:fs";
import { ask, dial, expect, head, Line, MiB, many, outcomeOf, padded, picture, test } from "./support";
import { operations } from "./support/openapi";

const itemCommands = [
  { type: "add_item", text: "otter" },
  { type: "edit_item", index: 0, text: "heron" },
  { type: "withdraw_item", index: 1 },
];
const roundCommands = [{ type: "finish" }, { type: "show_leaders", on: false }];
const roomCommands = [
  { type: "lock", on: true },
  { type: "rename", seat: 99, name: "Di Fox" },
  ...["remove", "restore", "free"].map((type) => ({ type, seat: 99 })),
];

/** Every command and query of every game, by who may send it. */
const games = {
  rose: {
    commands: {
      host: itemCommands,
      player: [
        { type: "choose", category: "countries" },
        { type: "guess", letter: "e" },
        { type: "spell", word: "Peru" },
        { type: "next" },
        { type: "retry_missed" },
      ],
    },
    queries: {},
  },
  mind: {
    commands: {
      host: [{ type: "add_bot" }, { type: "start" }, { type: "abandon" }],
      player: [
        { type: "sit" },
        { type: "ready" },
        { type: "play", card: 1, run: 0 },
        { type: "hesitate", on: true },
        { type: "stop" },
        { type: "shuriken", agree: true },
      ],
      anyone: [{ type: "hand_to_bot", seat: 99 }],
    },
    queries: { anyone: [{ type: "replay" }] },
  },
  anagrams: {
    commands: {
      host: [{ type: "start", length: 5 }, ...roundCommands],
      player: [{ type: "guess", word: "notes" }, { type: "skip" }],
    },
    queries: {},
  },
  math: {
    commands: {
      host: [{ type: "start", operation: "add", max: 9 }, ...roundCommands],
      player: [
        { type: "answer", index: 0, value: 1 },
        { type: "miss", index: 0 },
        { type: "pass", index: 0 },
      ],
    },
    queries: { host: [{ type: "class_heat_map" }], player: [{ type: "heat_map" }] },
  },
  bingo: {
    commands: {
      host: [{ type: "deal" }, { type: "finale", step: 0 }, { type: "reveal" }, ...itemCommands],
      player: [
        { type: "mark", cell: 0, on: true },
        { type: "note", cell: 0, text: "Hi" },
        { type: "offer", text: "Keeps bees" },
        { type: "retract", index: 0 },
      ],
    },
    queries: {
      host: [
        { type: "card", seat: 1 },
        { type: "print", count: 1 },
      ],
    },
  },
};

async function cast(server, game: string) {
  const host = await server.createRoom({ game });
  const [player, removed] = [
    await server.join(host.code, "Ana Lee"),
    await server.join(host.code, "Bo Diaz"),
  ];
  await host.send({ type: "remove", seat: removed.seat });
  const otherHost = await server.createRoom({ game });
  const tokens = {
    stranger: undefined,
    otherHost: otherHost.token,
    removed: removed.token,
    player: player.token,
    host: host.token,
  };
  return { code: host.code, host, tokens };
}

const outsiders = { stranger: "bad_token", otherHost: "bad_token", removed: "removed" };
const barred = {
  host: { ...outsiders, player: "host_only" },
  player: { ...outsiders, host: "no_seat" },
  anyone: outsiders,
};

/** The code that keeps someone out. The rules' own refusals show that they were let in. */
function barrier(code?: string) {
  return ["bad_token", "removed", "host_only", "no_seat", "bad_request", "unavailable"].includes(code)
    ? code
    : undefined;
}

/** The types that a game's generated TypeScript lists under one name. */
function typesOf(file: string, alias: string) {
  const source = readFileSync(new URL(`../../web/src/${file}/messages.ts`, import.meta.url), "utf8");
  const names = source.match(new RegExp(`${alias}(?: =|:) (.+);`))?.[1].split(" | ") ?? [];
  return names
    .flatMap((name) => source.match(new RegExp(`interface ${name} {\\s+type: "(\\w+)"`))?.[1] ?? [])
    .sort();
}

const typesIn = (messages) =>
  Object.values(messages)
    .flat()
    .map(({ type }) => type)
    .sort();

for (const [game, { commands, queries }] of Object.entries(games)) {
  test(`${game}: every command and query is open only to whom it is meant for`, async ({ server }) => {
    expect(typesIn(commands)).toEqual(typesOf(`games/${game}`, "Command"));
    expect(typesIn(queries)).toEqual(typesOf(`games/${game}`, "(?:Query| query)"));
    expect(typesIn(roomCommands)).toEqual(typesOf("connection", "RoomCommand"));

    const { code, tokens } = await cast(server, game);
    const allCommands = { ...commands, host: [...roomCommands, ...commands.host] };
    for (const [who, token] of Object.entries(tokens)) {
      const line = await Line.greet(server, { code, token: token ?? "" });
      if (who in outsiders)
        expect([await line.lastWord(), line.heard.length], who).toEqual([outsiders[who], 1]);

      for (const [path, messages] of Object.entries({ commands: allCommands, queries })) {
        for (const [sender, json] of Object.entries(messages).flatMap(([sender, all]) =>
          all.map((one) => [sender, one]),
        )) {
          const what = `${json.type} from ${who}`;
          const posted = await ask(server, "POST", `rooms/${code}/${path}`, { token, json });
          expect(barrier(posted.json.error?.code), what).toBe(barred[sender][who]);
          if (path === "queries" || who in outsiders) continue;
          expect(barrier(await line.command(json)), `${what} on a socket`).toBe(barred[sender][who]);
        }
      }
    }
  });
}

test("every route is open only to whom it is meant for, and answers as documented", async ({ server }) => {
  const { code, tokens } = await cast(server, "bingo");
  const anybody = {};
  const members = { stranger: "401 bad_token", otherHost: "401 bad_token", removed: "403 removed" };
  const hostOnly = { ...members, player: "403 host_only" };
  // group-access.spec.ts walks these in a group.
  const notHere = (json?: object) => [members, "404 not_found", { json }];
  const walk = {
    createRoom: [anybody, "201", { json: { game: "rose", name: "Ana", rejoin: "name", key: "k" } }],
    lookUpRoom: [anybody, "200"],
    checkName: [anybody, "200", { json: { name: "Ana Lee" } }],
    takeSeat: [{ stranger: "201" }, "200", { json: { name: "Cy Ito" } }],
    getView: [members, "200"],
    sendCommand: [
      { ...members, player: "409 host_only" },
      "200",
      { json: { type: "reveal", client: "a", n: 1 } },
    ],
    sendQuery: [hostOnly, "200", { json: { type: "print", count: 1 } }],
    openSocket: [anybody, "400 bad_request"],
    exportJson: [hostOnly, "200"],
    exportCsv: [hostOnly, "200"],
    exportXlsx: [hostOnly, "200"],
    setBackground: [hostOnly, "204", { body: picture() }],
    getBackground: [anybody, "200"],
    removeBackground: [hostOnly, "204"],
    issueDoorToken: notHere(),
    renewHostsLink: notHere(),
    issueCards: notHere(),
    addMembers: notHere({ names: ["Di Fox"] }),
    eraseMember: notHere(),
    saveList: notHere({ title: "Words", items: ["otter"] }),
    getList: notHere(),
    deleteList: notHere(),
    startActivity: notHere({ game: "rose" }),
    assign: notHere({ title: "Words", game: "rose", times: 1 }),
    withdraw: notHere(),
    openHomework: notHere(),
    getGroupReport: notHere(),
    getMemberReport: notHere(),
    listDesk: [{ otherHost: "401 bad_token" }, "401 bad_token"],
    readList: [anybody, "200", { body: "Name,Fact\nAna,I juggle\nBo,I juggle\n" }],
    previewRoom: [anybody, "200", { json: { game: "rose", options: { words: ["ёж"] } } }],
    describeServer: [anybody, "200"],
    drawQr: [anybody, "200", {}, "?text=a"],
    drawPrivateQr: [anybody, "200", { body: "a" }],
    checkHealth: [anybody, "200"],
    getMetrics: [anybody, "200"],
    deleteRoom: [hostOnly, "204"],
  };
  expect(Object.keys(walk).sort()).toEqual(operations.map(({ operationId }) => operationId).sort());

  for (const [id, [exceptions, usual, asking, query = ""]] of Object.entries(walk)) {
    const { method, path, security } = operations.find(({ operationId }) => operationId === id);
    expect(Boolean(security?.[0].token), `${id} says that it needs a token`).toBe("otherHost" in exceptions);
    for (const [who, token] of Object.entries(tokens)) {
      const outcome = await outcomeOf(
        server,
        method,
        path.replace("{code}", code).replace("{id}", "1") + query,
        {
          ...asking,
          token,
        },
      );
      expect(outcome, `${id} as ${who}`).toBe(exceptions[who] ?? usual);
    }
  }
});

test("only the host's view has a host's part, and a token counts only in its header", async ({ server }) => {
  const { code, tokens } = await cast(server, "bingo");
  expect((await ask(server, "GET", `rooms/${code}/view`, { token: tokens.player })).json.host).toBeNull();
  expect(await outcomeOf(server, "GET", `rooms/${code}/view?token=${tokens.host}`)).toBe("401 bad_token");
});

test("--host-password guards lists, pictures and rooms, but not playing", async ({ serve }) => {
  const right = "sésame ouvre-toi";
  const server = await serve("--host-password", right);
  const { code, token } = (await ask(server, "POST", "rooms", { json: { game: "bingo" }, password: right }))
    .json;
  for (const [method, path, asking, passing] of [
    ["POST", "rooms", { json: { game: "rose" } }, "201"],
    ["POST", "rooms", { json: { game: "rose", solo: true, options: { words: ["otter"] } } }, "201"],
    ["POST", "rooms", { body: padded({ game: "rose", solo: true }, MiB) }, "201"],
    ["POST", "lists", { body: "otter" }, "200"],
    ["POST", "previews", { json: { game: "rose" } }, "200"],
    ["PUT", `rooms/${code}/background`, { token, body: picture() }, "204"],
  ]) {
    const attempt = (password?: string) => outcomeOf(server, method, path, { ...asking, password });
    expect([await attempt(), await attempt("sésame"), await attempt(right)]).toEqual([
      "401 bad_password",
      "401 bad_password",
      passing,
    ]);
  }
  expect(
    await outcomeOf(server, "POST", "rooms", { json: { game: "rose", solo: true }, password: "old" }),
  ).toBe("201");
  expect((await (await server.join(code, "Ana Lee")).send({ type: "mark", cell: 0, on: true })).result).toBe(
    "done",
  );

  for (const path of ["lists", "rooms"]) {
    const unsent = await dial(server, head(`POST /api/v1/${path}`, `Content-Length: ${MiB}`));
    await expect.poll(() => unsent.heard).toContain("bad_password");
  }
});

test("wrong passwords are limited for each address", async ({ serve }) => {
  const server = await serve("--host-password", "sesame", "--trust-proxy", "127.0.0.0/8");
  const attempt = (password: string, hops: string) =>
    outcomeOf(server, "POST", "lists", { body: "otter", password, headers: { "X-Forwarded-For": hops } });
  // Only the last hop is the proxy's word.
  const outcomes = await many(60, (index) => attempt(`guess ${index}`, `198.51.100.${index}, 192.0.2.1`), 1);
  expect(new Set(outcomes.slice(0, 30))).toEqual(new Set(["401 bad_password"]));
  expect(outcomes).toContain("429 too_fast");
  expect(await attempt("sesame", "192.0.2.2")).toBe("200");
});

test("past --max-data-mb, rooms and pictures are refused while games go on", async ({ serve }) => {
  const server = await serve("--max-data-mb", "2");
  const [host, hoarder] = [
    await server.createRoom({ game: "bingo" }),
    await server.createRoom({ game: "bingo" }),
  ];
  const hang = ({ code, token }, size: number) =>
    outcomeOf(server, "PUT", `rooms/${code}/background`, { token, body: picture(size) });
  const create = () => outcomeOf(server, "POST", "rooms", { json: { game: "rose" } });
  expect([await hang(host, MiB), await create(), await hang(hoarder, MiB)]).toEqual(["204", "201", "204"]);
  expect([await create(), await hang(host, 100)]).toEqual(["503 server_full", "503 server_full"]);

  const guest = await server.join(host.code, "Ana Lee");
  expect((await guest.send({ type: "mark", cell: 0, on: true })).result).toBe("done");
  await hoarder.request("DELETE", "");
  expect(await create()).toBe("201");
});

import { ask, expect, Line, outcomeOf, picture, run, type Server, test } from "./support";
import { operations } from "./support/openapi";
import { assign, createClass, enterHomework, enterRoom, startActivity, twoWords } from "./support/playing";

const names = ["Quillon", "Vesperine", "Marigold"];
const aChildsName = new RegExp(names.join("|"));

/** A class in a game, with a list and homework. Seat 1 is the member whom the requests are about. */
async function cast(server: Server) {
  const { host, cards } = await createClass(server, names);
  const [member, otherMember, removed] = cards.map(({ caller }) => caller);
  await host.request("PUT", "/lists/words", { title: "Words", items: twoWords });
  const homework = await assign(host, { game: "rose", list: "words", seats: [1, 3] });
  const activity = await startActivity(server, host, { game: "rose" });
  const door = await member.request("POST", "/door");
  await host.send({ type: "remove", seat: removed.seat });
  const other = await createClass(server, ["Ana"]);
  // The host comes last, so that her success shows that the others changed nothing.
  const tokens = {
    stranger: undefined,
    otherHost: other.host.token,
    otherPupil: other.cards[0].caller.token,
    tablet: door.token,
    removed: removed.token,
    otherMember: otherMember.token,
    member: member.token,
    host: host.token,
  };
  return { host, member, cards, homework, activity, tokens };
}

const each = (outcome: string, ...who: string[]) => Object.fromEntries(who.map((one) => [one, outcome]));
const strangers = ["stranger", "otherHost", "otherPupil"];
const members = {
  ...each("401 bad_token", ...strangers),
  tablet: "403 members_only",
  removed: "403 removed",
};
const hostOnly = { ...members, ...each("403 host_only", "member", "otherMember") };

async function expectOutcomes(server: Server, tokens, request, exceptions, usual: string) {
  const { method, path, ...asking } = request;
  for (const [who, token] of Object.entries(tokens)) {
    const { status, outcome, text } = await ask(server, method, path, { ...asking, token });
    const what = `${method} ${path} as ${who}`;
    expect(outcome, what).toBe(exceptions[who] ?? usual);
    if (status >= 400 || strangers.includes(who) || who === "removed")
      expect(text, what).not.toMatch(aChildsName);
  }
}

test("every route of a group is open only to whom it is meant for", async ({ serve }) => {
  const server = await serve("--no-rate-limits");
  const { host, cards, homework, tokens } = await cast(server);
  const notOurs = each("403 members_only", ...strangers, "removed");
  const walk = {
    lookUpRoom: [{}, "200"],
    checkName: [{}, "403 members_only", { json: { name: names[0] } }],
    takeSeat: [notOurs, "200", { json: { seat: 1, pictures: cards[0].pictures } }],
    getView: [members, "200"],
    sendCommand: [{ ...members, host: "200" }, "409 host_only", { json: { type: "gather" } }],
    sendQuery: [members, "400 bad_request", { json: { type: "report" } }],
    openSocket: [{}, "400 bad_request"],
    exportJson: [hostOnly, "200"],
    exportCsv: [hostOnly, "200"],
    exportXlsx: [hostOnly, "200"],
    setBackground: [hostOnly, "404 not_found", { body: picture() }],
    getBackground: [{}, "404 not_found"],
    removeBackground: [hostOnly, "404 not_found"],
    issueDoorToken: [members, "201"],
    issueCards: [hostOnly, "200"],
    addMembers: [hostOnly, "201", { json: { names: ["Di"] } }],
    saveList: [hostOnly, "201", { json: { title: "More", items: ["otter"] } }, "more"],
    getList: [hostOnly, "200", {}, "more"],
    deleteList: [hostOnly, "204", {}, "more"],
    startActivity: [hostOnly, "201", { json: { game: "bingo" } }],
    assign: [hostOnly, "201", { json: { title: "Again", game: "rose", list: "words", times: 1 } }],
    openHomework: [
      { ...members, otherMember: "404 not_found", host: "403 members_only" },
      "200",
      {},
      homework,
    ],
    withdraw: [hostOnly, "204", {}, homework],
    getGroupReport: [hostOnly, "200"],
    getMemberReport: [{ ...members, otherMember: "403 host_only" }, "200", {}, 1],
    listDesk: [{}, "401 bad_token"],
    eraseMember: [hostOnly, "204", {}, 4],
    renewHostsLink: [hostOnly, "201"],
    deleteRoom: [hostOnly, "204"],
  };
  const routes = operations.filter(({ path }) => /\{code\}|desk/.test(path));
  expect(Object.keys(walk).sort()).toEqual(routes.map(({ operationId }) => operationId).sort());

  for (const [name, [exceptions, usual, asking, id]] of Object.entries(walk)) {
    // The route before this one has ended her link.
    if (name === "deleteRoom")
      tokens.host = (await run(["host-link", host.code, "--data", server.data])).out.trim().split("=")[1];
    const { method, path } = routes.find(({ operationId }) => operationId === name);
    const request = { method, path: path.replace("{code}", host.code).replace("{id}", id), ...asking };
    await expectOutcomes(server, tokens, request, exceptions, usual);
  }
});

test("only a group's host sends its commands, on a socket too, or sees who has done what", async ({
  server,
}) => {
  const { host, tokens } = await cast(server);
  const commands = [
    { type: "show_names", on: true },
    { type: "gather" },
    { type: "clear_wait", seat: 1 },
    { type: "retitle", title: "Year 4" },
    { type: "restore", seat: 3 },
    { type: "free", seat: 1 },
  ];
  for (const [who, token] of Object.entries(tokens)) {
    const line = await Line.greet(server, { code: host.code, token: token ?? "" });
    if (who in members) {
      expect([await line.lastWord(), line.heard.length], who).toEqual([members[who].slice(4), 1]);
      continue;
    }
    expect(Boolean((await line.next("view")).host), who).toBe(who === "host");
    for (const command of commands)
      expect(await line.command(command), `${command.type} from ${who}`).toBe(
        who === "host" ? "done" : "host_only",
      );
  }
});

test("a group's rooms let in only their own, and make no member a host", async ({ server }) => {
  const { member, homework, activity, tokens } = await cast(server);
  const own = await enterHomework(server, member, homework);
  const outsiders = { ...each("403 members_only", ...strangers, "tablet"), removed: "403 removed" };
  for (const [{ code }, admitted] of [
    [activity, each("201", "member", "otherMember")],
    [own, { otherMember: "403 members_only" }],
  ]) {
    const to = (method: string, route: string, json?: object) => ({
      method,
      path: `rooms/${code}${route}`,
      json,
    });
    await expectOutcomes(server, tokens, to("POST", "/seats", {}), { ...outsiders, ...admitted }, "200");
    await expectOutcomes(
      server,
      { stranger: undefined },
      to("POST", "/seats", { name: names[0] }),
      outsiders,
      "",
    );
    await expectOutcomes(server, tokens, to("POST", "/names", { name: names[0] }), {}, "403 members_only");
    await expectOutcomes(server, tokens, to("GET", ""), {}, "200");
    // A token of the group only gets a token of the room.
    await expectOutcomes(server, tokens, to("GET", "/view"), {}, "401 bad_token");
  }

  for (const player of [own, await enterRoom(server, member, activity.code)]) {
    const outcome = (method: string, route: string, json?: object) =>
      outcomeOf(server, method, `rooms/${player.code}${route}`, { token: player.token, json });
    expect(await player.view()).toMatchObject({ you: { host: false }, host: null });
    expect(await outcome("POST", "/commands", { type: "add_item", text: "ox" })).toBe("409 host_only");
    expect(await outcome("GET", "/export.json")).toBe("403 host_only");
    expect(await outcome("DELETE", "")).toBe("403 host_only");
    // Nor is a room's token worth anything in the group.
    expect(await outcomeOf(server, "GET", `rooms/${member.code}/report/1`, player)).toBe("401 bad_token");
  }
  expect(JSON.stringify(await own.view())).not.toMatch(/"(cat|act)"/i);
});

test("--host-password guards making a group, and nothing that its members do", async ({ serve }) => {
  const server = await serve("--host-password", "sesame");
  const json = { game: "group", options: { title: "Year 3", members: names } };
  expect(await outcomeOf(server, "POST", "rooms", { json })).toBe("401 bad_password");
  const { code, token } = (await ask(server, "POST", "rooms", { json, password: "sesame" })).json;
  const post = (route: string, body = {}) => server.request("POST", `rooms/${code}/${route}`, body, token);

  const { cards } = await post("cards");
  const homework = { title: "Words", game: "rose", options: { words: twoWords }, times: 1 };
  const { id } = await post("assignments", homework);
  const room = await ask(server, "POST", `rooms/${code}/assignments/${id}/room`, cards[0]);
  expect(room.outcome).toBe("200");

  const [game] = (await post("activities", { game: "bingo" })).codes;
  const host = await enterRoom(server, { token }, game);
  expect((await host.send({ type: "add_item", text: "otter" })).result).toBe("done");
});

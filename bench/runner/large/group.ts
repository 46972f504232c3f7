import type { Created } from "../../../web/src/connection/messages";
import type { ActivityRooms, Admitted, Assigned, Cards } from "../../../web/src/groups/routes/messages";
import { nameOf } from "../games";
import { inParallel } from "../jobs";
import { range } from "../numbers";
import { Member } from "../parlour";
import { importList, playSums } from "./games";
import type { Scene } from "./holds";
import { asCsv, facts, seats, words } from "./lists";
import type { Stage } from "./stage";

/** The whole group plays a round of Math Facts, in a room of its own. */
async function playRound(stage: Stage, host: Member, members: Member[]) {
  const { server } = stage;
  const {
    codes: [code = ""],
  } = await stage.change("starting", () =>
    server.call<ActivityRooms>(host.path("activities"), { game: "math" }, host.token),
  );
  const follow = async (member?: Member) =>
    new Member(code, (await server.call<Admitted>(`/api/v1/rooms/${code}/seats`, {}, member?.token)).token);
  const leader = await follow(host);
  const others = await inParallel(members.length - 1, (index) => follow(members[index + 1]));
  const guest = await stage.change("joining", () => follow(members[0]));
  await stage.connect([leader, guest, ...others]);
  await playSums(stage, leader, guest, others);
  await stage.command("ending", leader, { type: "finish" });
}

export const group: Scene = async (stage) => {
  const { server } = stage;
  const names = range(seats - 1).map(nameOf);
  await importList(
    stage,
    "names",
    asCsv(
      "Name",
      names.map((name) => ({ name })),
    ),
  );
  const options = { title: "Benchmark", members: names };
  const host = await stage.time("creating", () => Member.host(server, { game: "group", options }));
  const post = <Answer>(route: string, body: object, by = host) =>
    server.call<Answer>(by.path(route), body, by.token);
  const { cards } = await stage.time("query", () => post<Cards>("cards", {}));
  const members = cards.map(({ token }) => new Member(host.code, token));
  await stage.connect([host, ...members]);
  await stage.change("joining", () => post("members", { names: [nameOf(seats)] }));

  const save = (items: object[]) =>
    stage.change("saving", () => host.drain(server, "PUT", "lists/ours", { title: "Ours", items }));
  await save(words);
  const homework = { title: "Homework", game: "rose", list: "ours", times: 1 };
  const { id } = await stage.change("homework", () => post<Assigned>("assignments", homework));
  await stage.time("homework", () => post<Created>(`assignments/${id}/room`, {}, members[0]));

  await playRound(stage, host, members);
  await stage.read("query", host, "report");
  await stage.read("query", host, "report/1");
  await save(facts);
  await stage.read("query", host, "lists/ours");
  await stage.change("starting", () => post("activities", { game: "bingo", list: "ours" }));
  await stage.change("tables", () => post("activities", { game: "mind" }));
  await stage.command("removing", host, { type: "remove", seat: seats });
  await stage.change("erasing", () => host.drain(server, "DELETE", `seats/${seats}`));
  return host;
};

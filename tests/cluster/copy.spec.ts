import { spawnSync } from "node:child_process";
import { expect, Server } from "../browser/support";
import { program } from "../browser/support/server";
import { assign, createClass, enterHomework, playRound, sevenEights } from "../program/support/playing";
import { running, test } from "./cluster";

const parlour = (...words: string[]) => spawnSync(program, words, { encoding: "utf8" });

test("parlour copy keeps codes, tokens and the count of each client's commands", ({ postgres }) =>
  running(new Server(), async (school: Server) => {
    const host = await school.createRoom({ game: "bingo" });
    const ana = await school.join(host.code, "Ana Silva");
    const note = { type: "note", cell: 3, text: "Zoë 🌹", client: "page", n: 1 };
    await ana.send(note);
    const { seat } = await ana.view();
    const results = await host.request("GET", "/export.json");
    const copy = () => parlour("copy", "--data", school.data, "--database", postgres.url);

    expect(copy()).toMatchObject({ status: 1, stderr: expect.stringContaining("in use") });
    await school.kill();
    expect(copy()).toMatchObject({ status: 0, stdout: "copied 1 room\n" });
    expect(copy()).toMatchObject({ status: 1, stderr: expect.stringContaining("not empty") });

    await school.start(["--database", postgres.url]);
    expect((await ana.view()).seat).toEqual(seat);
    expect(await host.request("GET", "/export.json")).toEqual(results);
    expect(await ana.send(note)).toMatchObject({ result: "repeat" });
    expect(await ana.send({ ...note, n: 2 })).toMatchObject({ result: "done" });

    const token = parlour("host-link", host.code, "--database", postgres.url)
      .stdout.trim()
      .split("#host=")[1];
    expect((await school.request("GET", `rooms/${host.code}/view`, undefined, token)).you.host).toBe(true);
  }));

test("after parlour copy, a pupil's homework goes on where it was", ({ postgres }) =>
  running(new Server(), async (school: Server) => {
    // PostgreSQL will number the rooms without this gap.
    const deleted = await school.createRoom({ game: "mind" });
    const { host, cards } = await createClass(school, ["Ana"]);
    await deleted.request("DELETE", "");
    const id = await assign(host, { game: "math", start: sevenEights, times: 2 });
    const before = await enterHomework(school, cards[0].caller, id);
    await playRound(before, 54);
    const report = await host.request("GET", "/report");

    await school.kill();
    expect(parlour("copy", "--data", school.data, "--database", postgres.url).status).toBe(0);
    await school.start(["--database", postgres.url]);
    expect(await host.request("GET", "/report")).toEqual(report);
    const after = await enterHomework(school, cards[0].caller, id);
    expect(after.code).toBe(before.code);
    await playRound(after);
    await expect.poll(async () => (await host.view()).host.assignments[0].members[0].done).toBe(2);
  }));

test("a wrong password stops the server with one line that does not show it", ({ postgres }) => {
  const url = postgres.url.replace("hush-hush", "open-sesame");
  const { status, stderr } = parlour("serve", "--host", "127.0.0.1", "--port", "0", "--database", url);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^[^\n]*password authentication failed[^\n]*\n$/);
  expect(stderr).not.toContain("sesame");
});

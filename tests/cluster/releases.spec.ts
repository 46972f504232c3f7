import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, Server } from "../browser/support";
import { expectSameAnswers } from "../program/support/release";
import { running, test } from "./cluster";

const dumps = fileURLToPath(new URL("releases", import.meta.url));

for (const dump of readdirSync(dumps)) {
  const release = basename(dump, ".sql");
  test(`the rooms of ${release} play on in PostgreSQL, after a migration is killed half way`, async ({
    postgres,
  }) => {
    const psql = ["--no-psqlrc", "--quiet", "--tuples-only", "--set", "ON_ERROR_STOP=1", postgres.url];
    const sql = (...words: string[]) =>
      execFileSync("psql", [...psql, ...words], { encoding: "utf8" }).trim();
    const locksOnRecords = (granted: boolean) =>
      sql(
        "-c",
        `SELECT count(*) FROM pg_locks WHERE relation = 'parlour.records'::regclass AND granted = ${granted}`,
      );
    sql("--file", join(dumps, dump));

    // The migration changes the table of rooms, and then has to wait to read their records.
    const blocker = spawn("psql", psql);
    blocker.stdin.write("BEGIN; LOCK parlour.records;\n");
    await expect.poll(() => locksOnRecords(true)).toBe("1");
    const killed = new Server(["--database", postgres.url]);
    const failure = expect(killed.start()).rejects.toThrow("did not start");
    await expect.poll(() => locksOnRecords(false)).toBe("1");
    await killed.dispose();
    await failure;
    blocker.stdin.end();
    await once(blocker, "exit");

    await running(new Server(["--database", postgres.url]), (server: Server) =>
      expectSameAnswers(server, release),
    );
  });
}

import { readdirSync } from "node:fs";
import { test } from "./support";
import { expectSameAnswers, releases, reopen } from "./support/release";

// A release's folder never changes. If this fails, the program has broken a promise.
for (const release of readdirSync(releases)) {
  test(`the rooms of ${release} play on, and its requests get the same answers`, async ({ newServer }) => {
    const server = newServer();
    await reopen(server, release);
    await expectSameAnswers(server, release);
  });
}

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support";
import { exchange, releases, reopen } from "./support/release";

// A release's folder never changes. If this fails, the program has broken a promise.
for (const release of readdirSync(releases)) {
  test(`the rooms of ${release} play on, and its requests get the same answers`, async ({ newServer }) => {
    const { present, exchanges } = JSON.parse(
      readFileSync(join(releases, release, "exchanges.json"), "utf8"),
    );
    const server = newServer();
    await reopen(server, release, present);
    for (const { answer, ...request } of exchanges) {
      const what = JSON.stringify(request);
      // A view may lag: rosters and leaders are held back for a moment, and so is a card in The Mind.
      if (request.method === "GET")
        await expect.poll(() => exchange(server, request), what).toMatchObject(answer);
      else expect(await exchange(server, request), what).toMatchObject(answer);
    }
  });
}

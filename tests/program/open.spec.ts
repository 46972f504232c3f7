import { existsSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, expectFailure, outcomeOf, run, stopSignal } from "./support";
import { Desktop } from "./support/desktop";

const test = base.extend<{ desktop: Desktop }>({
  desktop: async ({ folder }, use) => {
    const desktop = new Desktop(join(folder, "Zoë d’Ávila"));
    await use(desktop);
    desktop.end();
  },
});

const portOf = (link: string) => Number(new URL(link).port);
const askDesk = (link: string) =>
  outcomeOf({ port: portOf(link) }, "GET", "desk", { token: link.split("#desk=")[1] });

test("a double click serves and opens the desk, and a second opens the same one", async ({ desktop }) => {
  const first = await desktop.open({ PARLOUR_PORT: "0" });
  expect(await askDesk(first.link)).toBe("200");
  expect(existsSync(join(desktop.data, "parlour.db"))).toBe(true);
  await expect.poll(() => first.text).toContain("Pour arrêter, fermez-la.");
  expect(first.text).toContain(`Players on the same Wi-Fi go to:  http://127.0.0.1:${portOf(first.link)}\n`);

  const second = await desktop.open({ PARLOUR_PORT: "0" });
  expect([portOf(second.link), await askDesk(second.link)]).toEqual([portOf(first.link), "200"]);
  expect(await second.exit).toEqual([0, null]);

  first.process.kill(stopSignal);
  expect(await first.exit).toEqual([0, null]);
});

test("a busy port gives way to the next, unless it was asked for", async ({ desktop, folder }) => {
  const other = new Desktop(join(folder, "other"));
  try {
    const taken = portOf((await other.open()).link);
    const { link } = await desktop.open();
    expect(portOf(link)).toBeGreaterThan(taken);
    expect(await askDesk(link)).toBe("200");
    const asked = await run(["open", "--port", String(taken), "--data", join(folder, "third")]);
    expectFailure(asked, 1, "choose another --port");
  } finally {
    other.end();
  }
});

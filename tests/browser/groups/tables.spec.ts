import { button, expect, expectAccessible, expectOnOneScreen, test } from "../support";
import { createClass, enterRoom } from "./playing";

const names = [
  "Ana",
  "Ben",
  "Christopher",
  "Di",
  "Eve",
  "Farah",
  "Gus",
  "Hana",
  "Ivo",
  "Jo",
  "Marie-Hélène",
  "Zoë",
];

test("a crowd plays at tables under one projector, takes a latecomer, and is shuffled", async ({
  server,
  phone,
  projector,
}) => {
  const { host, cards } = await createClass(server, names, { pictures: false });
  const [ana, ...others] = cards.slice(0, 11);
  const page = await phone(ana.link);
  await expect(page.getByRole("heading", { name: "Hello, Ana!" })).toBeVisible();
  const screen = await projector(host);
  for (const { caller } of others) await caller.view();
  const { codes } = await host.request("POST", "/activities", { game: "mind", options: { lowest_card: 1 } });
  const unseated = screen.locator(".crowd-names [data-seated=false]");
  await expect(unseated).toHaveCount(10);
  await expect(button(screen, "No table to start")).toBeDisabled();
  for (const { caller } of others) await enterRoom(server, caller, (await caller.view()).seat.current.code);

  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/Take your places at table [123]/);
  const summaries = screen.locator(".mind-summary > p:first-of-type");
  await expect(summaries).toHaveText(["4 seated", "4 seated", "3 seated"]);
  await expect(unseated).toHaveCount(0);
  await expect(page.locator(".mind-lobby").locator("h1, ol").first()).toContainText("at table");
  await button(screen, "Start all tables").click();
  await expect(button(page, "I’m ready")).toBeVisible();
  await expect(screen.getByRole("img", { name: "4 lives" })).toHaveCount(2);
  await expectOnOneScreen(screen, [{ width: 1280, height: 720 }]);
  await expectAccessible(screen);

  const late = await phone(cards[11].link);
  await expect(late.getByText("You are in the next one.")).toBeVisible();
  await expect(screen.locator(".crowd-tables > li").last()).toContainText("Zoë");
  await screen.getByRole("link", { name: "Table 3" }).click();
  await expect(screen.locator(".mind-seat")).toHaveCount(3);
  await screen.getByRole("link", { name: "All tables" }).click();

  await button(screen, "Shuffle").click();
  await screen.getByRole("dialog").getByRole("button", { name: "Shuffle" }).click();
  for (const each of [page, late])
    await expect(each.getByRole("heading", { level: 1 })).toContainText("Take your places");
  const { code } = (await ana.caller.view()).seat.current;
  expect(codes).not.toContain(code);
  expect((await (await enterRoom(server, host, code)).view()).shared.lowest_card).toBe(1);
});

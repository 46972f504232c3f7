import { dayAt, endOf, fridayAfter } from "../../../web/src/groups/host/calendar";
import { isPrivate } from "../../../web/src/groups/host/private-address";
import { button, expect, expectAccessible, openControls, test } from "../support";
import { pupils } from "../support/pupils";
import {
  cardsOf,
  choose,
  createClass,
  deskLink,
  enterHomework,
  expectGame,
  heading,
  link,
  offeredHost,
  row,
  whoIsPlaying,
} from "./playing";

test.describe("with a host password", () => {
  test.use({ flags: ["--host-password", "chalk"] });

  test("a register survives a reload and a repeated name, and no token is put in an address", async ({
    server,
    projector,
  }) => {
    const page = await projector("./", { timezoneId: "Pacific/Auckland" });
    const addresses: string[] = [];
    page.on("request", (request) => addresses.push(request.url()));
    await link(page, "Start a class").click();
    await page.getByLabel("Password", { exact: true }).fill("chalk");
    await page.keyboard.press("Enter");
    await page.getByLabel("Name of the class").fill("Year 3");
    await page.getByLabel("The register").fill([...pupils, "ben"].join("\n"));
    await page.reload();
    await button(page, "Create the class").click();
    await expect(page.getByText("In your list more than once: Ben.")).toBeInViewport();
    await expectAccessible(page);
    await page.getByLabel("The register").fill([...pupils, "Ben K"].join("\n"));
    await button(page, "Create the class").click();

    await expect(heading(page, "Your host’s link")).toBeVisible();
    await expect(page.getByText("#host=")).toBeHidden();
    const host = await offeredHost(server, page);
    expect((await host.view()).shared).toMatchObject({
      title: "Year 3",
      time_zone: "Pacific/Auckland",
      pictures: true,
    });

    await link(page, "Print the cards").click();
    await expect(page.getByText("30 cards, on 4 pages")).toBeVisible();
    const cards = await cardsOf(server, host);
    const drawn = await fetch(`http://127.0.0.1:${server.port}/api/v1/qr.svg`, {
      method: "POST",
      body: server.url + cards[0].link,
    });
    await expect(page.getByAltText(`signs in ${cards[0].name}`)).toHaveAttribute(
      "src",
      `data:image/svg+xml,${encodeURIComponent(await drawn.text())}`,
    );
    const tokens = [host, ...cards.map(({ caller }) => caller)].map(({ token }) => token);
    expect(addresses.filter((address) => tokens.some((token) => address.includes(token)))).toEqual([]);

    await link(page, "Today").click();
    await expect(page.getByText("First time on a device?")).toBeInViewport();
    await page.getByRole("switch", { name: "Show the names" }).check();
    await expect(page.getByText("for 60 more minutes")).toBeVisible();
    expect((await server.request("GET", `rooms/${host.code}`)).door.members).toHaveLength(30);
    await link(page, "Parlour: all games").click();
    await page.getByRole("link", { name: "Year 3" }).click();
    await expect(heading(page, "What shall we play?")).toBeVisible();
  });
});

test("a host takes the class from game to game, and brings everyone back", async ({
  server,
  projector,
  phone,
}) => {
  const { host, cards } = await createClass(server, pupils.slice(0, 6));
  await host.request("PUT", "/lists/week", { title: "Week 1", items: ["otter"] });
  const [page, child] = await Promise.all([projector(host), phone(cards[0].link)]);
  await expect(page.getByText("1 of 6 here")).toBeVisible();
  await expectAccessible(page);

  await button(page, "Enchanted Rose").click();
  await expect(page.getByRole("radio", { name: "Week 1" })).toBeChecked();
  await expectAccessible(page);
  await host.request("DELETE", "/lists/week");
  await button(page, "New list").click();
  await page.getByLabel("The words").fill("heron\nbadger");
  await button(page, "Save the list").click();
  await expect(page.getByRole("radio", { name: /^List of / })).toBeChecked();
  await button(page, "Start").click();
  await expectGame(child, "rose");
  await expect(page.locator(".invitation-code")).toHaveText(host.code);

  // A latecomer on a new device needs the names.
  await openControls(page);
  await page.getByRole("switch", { name: "Show the names" }).check();
  await expect(page.getByText("for 60 more minutes")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await button(page, "Next game").click();
  await button(page, "The Mind").click();
  await button(page, "Start").click();
  await expectGame(child, "mind");
  await expect(button(page, "Shuffle")).toBeVisible();

  await link(page, "My class").click();
  await expect(heading(page, "Playing now: The Mind")).toBeVisible();
  await button(page, "Bingo").click();
  await button(page, "Start").click();
  await expectGame(child, "bingo");
  await expectGame(page, "bingo");
  await button(page, "Bring everyone back").click();
  await button(page, "End the game").click();
  await expectGame(child, "group");
  await expect(heading(page, "What shall we play?")).toBeVisible();
});

test("a host looks after the register", async ({ server, phone }) => {
  const { host, cards } = await createClass(server, ["Ana", "Ben"]);
  const [ana] = cards;
  const names = async () => (await cardsOf(server, host)).map(({ name }) => name);
  const knock = (pictures: number[]) => host.request("POST", "/seats", { seat: ana.seat, pictures });
  for (let tries = 0; tries < 5; ++tries)
    await expect(knock([...ana.pictures].reverse())).rejects.toThrow("bad_pictures");
  const page = await phone(host);
  await expect(page.getByText("Ana needs a hand to get in.")).toBeVisible();
  await expect(button(page, "Bingo")).toBeInViewport({ ratio: 1 });
  await link(page, "Members").click();
  await expectAccessible(page);

  await button(page, "Ana must wait").click();
  await expectAccessible(page);
  await button(page, "Clear the wait").click();
  await button(page, "Ana").click();
  expect((await knock(ana.pictures)).name).toBe("Ana");
  await button(page, "New pictures").click();
  await button(page, "New pictures").last().click();
  await expect(page.locator(".toast")).toContainText("Ana has new pictures");
  await expect(ana.caller.view()).rejects.toThrow("bad_token");
  await link(page, "Show the card").click();
  await expect(page.locator(".host-card h3")).toHaveText(["Ana"]);
  await expectAccessible(page);

  await link(page, "All members").click();
  await button(page, "Add names").click();
  await page.getByLabel("New names").fill("Chloé\nben");
  await button(page, "Add to the register").click();
  await expect(page.getByRole("alert")).toContainText("Ben would be on the register twice");
  await button(page, "Remove “ben”").click();
  await button(page, "Add to the register").click();
  await button(page, "Chloé").click();
  await page.getByLabel("Name", { exact: true }).fill("Zoë");
  await button(page, "Rename").click();
  await button(page, "Ben").click();
  await button(page, "Remove").click();
  await expect.poll(names).toEqual(["Ana", "Zoë"]);
  await button(page, "Ben").click();
  await button(page, "Let back in").click();
  await button(page, "Ana").click();
  await button(page, "Erase").click();
  await expect(page.getByText("every result are deleted for good")).toBeVisible();
  await button(page, "Erase for good").click();
  await expect(page.locator(".host-member")).toHaveText(["Ben", "Zoë"]);
});

test("a host keeps lists and sets homework, and sees who has done it", async ({ server, projector }) => {
  const zone = "America/Vancouver";
  const { host, cards } = await createClass(server, ["Ana", "Ben", "Chloé"], { time_zone: zone });
  await host.request("PUT", "/lists/week", { title: "Week 1", items: ["heron"] });
  const page = await projector(host);
  await link(page, "Lists").click();
  await button(page, "Open Week 1").click();
  await expect(row(page, "heron")).toBeVisible();
  await page.getByLabel("Paste a new list").fill("ox");
  await button(page, "Save the list").click();
  await expect.poll(async () => (await host.request("GET", "/lists/week")).items).toEqual(["ox"]);
  await expectAccessible(page);

  await link(page, "Homework").click();
  await expect(page.getByText("Homework can be done on this network alone.")).toBeVisible();
  await button(page, "Set homework").click();
  await choose(page, "Math Facts");
  await page.getByLabel("Times table").selectOption("7");
  await page.getByLabel("How many times").selectOption("3");
  await page.getByLabel("Due").fill("2098-07-04");
  await choose(page, "Only some");
  await page.getByRole("checkbox", { name: "Ben" }).check();
  await expectAccessible(page);
  await page.reload();
  await button(page, "Set homework").click();
  await button(page, "Set it").click();
  await expect(row(page, "The 7 times table")).toContainText("Math Facts · 3 times · For Friday");
  const [table] = (await host.view()).host.assignments;
  expect(table).toMatchObject({ due: endOf("2098-07-04", zone), members: [{ seat: cards[1].seat }] });
  const drill = await enterHomework(server, cards[1].caller, table.id);
  expect((await drill.view()).room.group.start).toMatchObject({ operation: "multiply", table: 7 });

  await host.request("PUT", "/lists/next", { title: "Week 2", items: ["yak"] });
  await button(page, "Set homework").click();
  await choose(page, "Week 1");
  await page.getByLabel("Title").fill("Spellings");
  await host.request("DELETE", "/lists/week");
  await expect(page.getByRole("alert")).toContainText("That list has been deleted");
  await choose(page, "Week 2");
  await button(page, "Set it").click();
  await expect(row(page, "Spellings")).toContainText("0 of 3 finished");

  const overdue = { title: "Overdue", game: "rose", options: { words: ["ox"] }, times: 1, due: 1000 };
  const rose = await enterHomework(
    server,
    cards[0].caller,
    (await host.request("POST", "/assignments", overdue)).id,
  );
  await rose.send({ type: "choose", category: "custom" });
  for (const letter of "ox") await rose.send({ type: "guess", letter });
  await expect(row(page, "Overdue")).toContainText("1 of 3 finished");
  await row(page, "Overdue").getByRole("button", { name: "Who has done it" }).click();
  await expect(page.locator(".host-progress li")).toHaveText([
    "Ana late 1 of 1",
    "Ben not yet",
    "Chloé not yet",
  ]);
  await expectAccessible(page);
  await button(page, "Withdraw Overdue").click();
  await button(page, "Withdraw it").click();
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["Spellings", "The 7 times table"]);

  await link(page, "Lists").click();
  await button(page, "Delete Week 2").click();
  await button(page, "Delete the list").click();
  await expect(page.getByText("Keep this week’s spellings")).toBeVisible();
});

test("a party's host renames it, replaces her link through a lost answer, and deletes it", async ({
  server,
  phone,
}) => {
  const page = await phone("party");
  await button(page, "Create the party").click();
  const first = await offeredHost(server, page);
  const guest = await phone((await server.join(first.code, "Ana")).hostLink);
  await expect(whoIsPlaying(guest)).toHaveText("Ana");
  await link(page, "Settings").click();
  await page.getByLabel("Name of the party").fill("Gran’s 90th");
  await button(page, "Rename").click();
  await expect(heading(page, "Gran’s 90th")).toBeVisible();
  await expectAccessible(page);

  await page.route("**/host-link", async (route) => {
    await first.request("POST", "/host-link", route.request().postDataJSON()).catch(() => {});
    await route.abort();
  });
  await button(page, "New host’s link").click();
  await button(page, "Make a new link").click();
  await expect(heading(page, "Can’t reach Parlour")).toBeVisible();
  await expect(first.view()).rejects.toThrow("bad_token");
  await page.reload();
  await page.unrouteAll({ behavior: "wait" });
  const second = await offeredHost(server, page);
  expect((await second.view()).you.host).toBe(true);
  const supply = await phone(first);
  await expect(heading(supply, "This host link doesn’t work")).toBeVisible();
  await expect(supply.getByRole("main")).toContainText("parlour desk");

  await link(page, "Settings").click();
  await button(page, "Delete the party").click();
  await button(page, "Delete for good").click();
  await expect(heading(page, "Pick a game")).toBeVisible();
  await expect(second.view()).rejects.toThrow("no_room");
});

test("the desk lists what is hosted in pages, opens it as its host, and explains a stale link", async ({
  server,
  projector,
}) => {
  await createClass(server, ["Ana"]);
  const page = await projector(deskLink(server));
  await expect(heading(page, "Year 3")).toBeVisible();
  expect(page.url()).toBe(`${server.url}desk`);
  await expectAccessible(page);
  await Promise.all(Array.from({ length: 100 }, () => server.createRoom({ game: "mind" })));
  await page.reload();
  await expect(page.getByRole("listitem")).toHaveCount(100);
  await button(page, "Show older ones").click();
  await button(page, /^Open as host: Year 3/).click();
  await expect(heading(page, "What shall we play?")).toBeVisible();

  const renewed = deskLink(server, "--reset");
  await page.goBack();
  await expect(heading(page, "This link to the desk doesn’t work")).toBeVisible();
  await page.goto(renewed);
  await expect(heading(page, "The owner’s desk")).toBeVisible();
  await button(page, /^Open as host: The Mind/)
    .first()
    .click();
  await expect(button(page, /^Host controls/)).toBeVisible();
});

test("homework is due at the end of the group's day, also when the clocks change", () => {
  const end = (day: string, zone: string) => new Date(endOf(day, zone)).toISOString();
  expect(end("2027-03-27", "Europe/London")).toBe("2027-03-27T23:59:59.000Z");
  expect(end("2027-03-28", "Europe/London")).toBe("2027-03-28T22:59:59.000Z");
  expect(end("2027-04-03", "Pacific/Auckland")).toBe("2027-04-03T10:59:59.000Z");
  expect(dayAt(Date.UTC(2027, 0, 1, 3), "America/Vancouver")).toBe("2026-12-31");
  expect(["2026-12-24", "2026-12-25", "2026-12-26"].map(fridayAfter)).toEqual([
    "2026-12-25",
    "2027-01-01",
    "2027-01-01",
  ]);
});

test("only an address that homes cannot reach is called private", () => {
  const inside = [
    "192.168.1.20",
    "10.0.0.1",
    "172.31.0.1",
    "100.64.0.1",
    "[fd00::1]",
    "laptop",
    "laptop.local",
  ];
  const outside = ["172.32.0.1", "203.0.113.5", "[2001:db8::1]", "games.example.org", "10.example.org"];
  expect([...inside, ...outside].filter((host) => isPrivate(`http://${host}:8080/r/BCDFGH`))).toEqual(inside);
});

import { ending, guessAll, tracker } from "../rose/playing";
import { button, expect, expectAccessible, join, test } from "../support";

const rose = { game: "rose", options: { words: ["ox"] } };

test("a code joins in lower case; a wrong code or address says what to do", async ({ server, phone }) => {
  const { code } = await server.createRoom(rose);
  const page = await phone("no-such-page");
  await expect(page.getByRole("heading", { name: "There’s no such page" })).toBeVisible();
  await expectAccessible(page);
  await page.goto("r/BBBBBB");
  await expect(page.getByRole("heading", { name: "No room has this code" })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "See all games" }).click();
  await page.getByLabel("Room code").fill("bbbbbb");
  await button(page, "Join").click();
  await expect(page.getByRole("alert")).toHaveText("No room has that code. Check it with your host.");
  await expectAccessible(page);

  await page.getByLabel("Room code").fill(`${code.slice(0, 3)}- ${code.slice(3)}`.toLowerCase());
  await button(page, "Join").click();
  await expect(page.getByLabel("Your name")).toBeVisible();
  await expect(page).toHaveURL(`r/${code}`);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Pick a game" })).toBeVisible();
});

test("a lost reply, a double tap, a reload and Continue all keep one seat", async ({ server, phone }) => {
  const room = await server.createRoom(rose);
  const page = await phone(room.link);
  const loseReply = async (route) => {
    await server.request("POST", `rooms/${room.code}/seats`, route.request().postDataJSON());
    await route.abort();
  };
  await page.route("**/seats", loseReply, { times: 1 });
  await page.getByLabel("Your name").fill("Sam");
  await button(page, "Join").dblclick();
  await button(page, "Start guessing").click();
  await page.locator(".rose-word").waitFor();
  await page.keyboard.type("ox");
  await expect(ending(page)).toBeVisible();

  await page.reload();
  await expect(tracker(page, "Total")).toHaveText("70");
  await page.goto("./");
  const recent = page.getByRole("link", { name: `Continue: Enchanted Rose ${room.code} as Sam` });
  await expect(recent).toBeVisible();
  await expectAccessible(page);
  await recent.click();
  await expect(tracker(page, "Total")).toHaveText("70");
  expect((await room.view()).host.seats).toMatchObject([{ name: "Sam" }]);

  await page.goBack();
  await button(page, `Forget ${room.code}`).click();
  await expectAccessible(page);
  await button(page, "Forget it").click();
  await expect(recent).toBeHidden();
});

test("a phone that slept for ten minutes wakes in its seat", async ({ server, phone }) => {
  const room = await server.createRoom(rose);
  const sam = await server.join(room.code, "Sam");
  const page = await phone(null);
  await page.clock.install();
  // A sleeping phone's socket stays open, and hears nothing ever again.
  let sleeps = 0;
  await page.routeWebSocket(/socket/, (socket) => {
    const openedAfter = sleeps;
    socket.connectToServer().onMessage((message) => openedAfter === sleeps && socket.send(message));
  });
  await page.goto(sam.hostLink);
  await expect(tracker(page, "Total")).toHaveText("0");

  sleeps += 1;
  await sam.send({ type: "choose", category: "custom" });
  await guessAll(sam, "ox");
  await page.clock.fastForward("10:00");
  await expect(tracker(page, "Total")).toHaveText("70");
});

test("“sam” is told what to do while “Sam” is seated, and gets a freed seat", async ({ server, phone }) => {
  const room = await server.createRoom(rose);
  const sam = await server.join(room.code, "Sam");
  await sam.send({ type: "choose", category: "custom" });
  await guessAll(sam, "ox");
  const [oldPhone, newPhone] = [await phone(sam), await phone(room.link)];
  await join(newPhone, "sam");
  await expect(newPhone.getByRole("alert")).toContainText("ask the host to free your seat");
  await expectAccessible(newPhone);

  await room.send({ type: "free", seat: sam.seat });
  await expect(oldPhone.getByLabel("Your name")).toBeVisible();
  await join(newPhone, "sam");
  await expect(tracker(newPhone, "Total")).toHaveText("70");
});

test("the privacy page erases this browser's solo games", async ({ server, phone }) => {
  const player = await server.createRoom({ game: "rose", solo: true });
  const page = await phone(player.link);
  await expect(page.locator(".notice")).toBeVisible();
  await expectAccessible(page);
  await page.goto(player.hostLink);
  await button(page, "Countries").waitFor();
  await page.goto("privacy");
  await expect(page.getByText("365 days")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Erase my solo games").click();
  await expectAccessible(page);
  await button(page, "Erase").click();
  await expect(page.locator(".toast")).toHaveText("Your solo games have been erased.");
  await expect(player.view()).rejects.toThrow("no_room");
});

import { expect, Line, test } from "./support";

for (const { link, event, lives } of [
  { link: "silent", event: "dropped", lives: 2 },
  { link: "sound", event: "mistake", lives: 1 },
]) {
  test(`in The Mind, a card played over a player whose link is ${link} leaves ${lives} of 2 lives`, async ({
    server,
  }) => {
    const host = await server.createRoom({ game: "mind", name: "Ana" });
    const players = [];
    for (const caller of [host, await server.join(host.code, "Ben")])
      players.push({ caller, line: await Line.enter(server, caller) });
    await host.send({ type: "start" });
    for (const player of players) {
      [player.card] = (await player.caller.view()).seat.hand;
      await player.caller.send({ type: "ready" });
    }
    const [low, high] = players.sort((one, other) => one.card - other.card);
    const shared = async () => (await high.caller.view()).shared;
    await expect.poll(shared).toMatchObject({ phase: "playing" });

    // A socket that is not read stays open, and answers no ping.
    if (link === "silent") low.line.socket.pause();
    expect(await high.line.command({ type: "play", card: high.card, run: 1 })).toBe("done");
    await expect.poll(shared).toMatchObject({ phase: "focusing" });
    expect(await shared()).toMatchObject({ lives, last: { event } });
  });
}

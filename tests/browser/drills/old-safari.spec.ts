import { expect, expectOnOneScreen, test } from "../support";

const longest = { math: { operation: "divide", max: 100, table: 100 }, anagrams: { length: 8 } };

for (const [game, setting] of Object.entries(longest)) {
  test(`${game} fits one screen without container units`, async ({ server, phone }) => {
    const player = await server.createRoom({ game, solo: true });
    await player.send({ type: "start", ...setting, seconds: 600 });
    const page = await phone(null);
    await page.route(/\.css$/, async (route) => {
      const { pathname } = new URL(route.request().url());
      const response = await route.fetch({ url: `http://127.0.0.1:${server.port}${pathname}` });
      await route.fulfill({ response, body: (await response.text()).replaceAll("1cqi", "1unknown") });
    });
    await page.goto(player.hostLink);
    await page.locator(".drill-dashboard").waitFor();
    const unit = () => getComputedStyle(document.documentElement).getPropertyValue("--drill-cqi");
    expect(await page.evaluate(unit)).toContain("vw");
    await expectOnOneScreen(page);
  });
}

// Makes docs/screenshot.webp again, after scripts/build: npx tsx tools/screenshot/make.ts
import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "playwright-core";
import config from "../../tests/browser/playwright.config";
import { Server } from "../../tests/browser/support/server";
import { scenes } from "./scenes";

const font = readFileSync("node_modules/@fontsource/young-serif/files/young-serif-latin-400-normal.woff2");

const poster = (phones: string[]) => `
  <style>
    @font-face { font-family: Display; src: url(data:font/woff2;base64,${font.toString("base64")}) }
    body {
      display: flex; justify-content: center; gap: 26px; height: 100vh; margin: 0;
      background:
        linear-gradient(#e9c98f 0 4px, #b67a45 4px 20px, #6d3f24 20px 24px, #7d4829 24px) bottom / 100% 170px no-repeat,
        radial-gradient(ellipse at 50% 30%, #ffd27744, transparent 70%),
        repeating-linear-gradient(90deg, #1d4f4a 0 44px, #2a5f55 44px 47px, #17423f 47px 91px, #2a5f55 91px 94px);
    }
    figure { margin: 44px 0 0; color: #fff3d9; font: 36px Display; text-align: center }
    img {
      display: block; width: 340px; margin-bottom: 20px; border: 9px solid #17110f; border-radius: 36px;
      box-shadow: 0 0 0 2px #ffffff30, 0 22px 36px -8px #000a;
    }
  </style>
  ${phones.join("")}`;

const server = new Server();
const browser = await chromium.launch(config.use?.launchOptions);
try {
  await server.start();
  const phones: string[] = [];
  for (const [name, scene] of Object.entries(scenes)) {
    const page = await browser.newPage({
      baseURL: server.url,
      locale: "en-GB",
      viewport: { width: 360, height: 740 },
      deviceScaleFactor: 2,
      hasTouch: true,
      reducedMotion: "reduce",
    });
    await scene(server, async (player, ready) => {
      await page.goto(player.hostLink);
      await page.locator(ready).first().waitFor();
      return page;
    });
    await page.waitForTimeout(1000);
    const picture = (await page.screenshot()).toString("base64");
    phones.push(`<figure><img src="data:image/png;base64,${picture}">${name}</figure>`);
    await page.close();
  }

  const page = await browser.newPage({ viewport: { width: 2000, height: 860 } });
  await page.setContent(poster(phones));
  await page.evaluate("document.fonts.ready");
  // Playwright's own screenshots are PNG or JPEG.
  const devtools = await page.context().newCDPSession(page);
  const { data } = await devtools.send("Page.captureScreenshot", { format: "webp", quality: 88 });
  writeFileSync("docs/screenshot.webp", Buffer.from(data, "base64"));
} finally {
  await browser.close();
  await server.dispose();
}

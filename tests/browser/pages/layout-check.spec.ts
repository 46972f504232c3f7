import { expect, test } from "../support";
import { layoutFaults } from "../support/layout";

const narrow = "width: 40px; overflow-wrap: anywhere";
const oneLine = "width: 40px; white-space: nowrap";
const belowTheFold = `<button style="margin-top: 900px">Go</button>`;

const cases: [html: string, fault: string | null][] = [
  [`<p style="${oneLine}; overflow: hidden; text-overflow: ellipsis">Sans chrono</p>`, "clipped text"],
  [
    `<div style="width: 60px; height: 20px; overflow: hidden"><p>one two three four</p></div>`,
    "clipped text",
  ],
  [`<button style="${oneLine}">Sans chrono</button>`, "clipped text"],
  [`<select style="width: 60px"><option>Sans chrono</option></select>`, "clipped text"],
  [`<select style="width: 60px"><option>1</option><option>Sans chrono</option></select>`, null],
  [`<p style="${oneLine}; overflow: auto">Sans chrono</p>`, null],
  [`<p style="${oneLine}; overflow: hidden" data-excerpt>Sans chrono</p>`, null],
  [`<p style="${oneLine}; overflow: hidden; clip-path: inset(50%)"><b>Sans chrono</b></p>`, null],
  [`<p style="${narrow}">montagne</p>`, "broken word"],
  [`<p style="${narrow}">mon&shy;ta&shy;gne, Min-jun</p>`, null],
  [`<input style="position: fixed; top: 730px">`, "control off screen"],
  [`<input style="margin-left: -50px">`, "control off screen"],
  [`<div style="height: 10px; overflow: clip"><input></div>`, "control off screen"],
  [belowTheFold, null],
];

test("the layout check finds clipped text, broken words and controls off screen", async ({ phone }) => {
  const page = await phone(null);
  async function faultsIn(html: string, withoutScrolling = false) {
    await page.setContent(`<!doctype html>${html}`);
    return (await page.evaluate(layoutFaults, withoutScrolling)).map((fault) => fault.split(":")[0]);
  }
  for (const [html, fault] of cases) expect.soft(await faultsIn(html), html).toEqual(fault ? [fault] : []);
  expect(await faultsIn(belowTheFold, true)).toEqual(["control off screen"]);
});

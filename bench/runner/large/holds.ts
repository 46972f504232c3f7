import { inTurn } from "../jobs";
import { progress, table } from "../markdown";
import { median } from "../numbers";
import type { Member } from "../parlour";
import { formats, type Request, requests } from "./requests";
import { Stage } from "./stage";

/** Takes a room through its life, and gives its host. */
export type Scene = (stage: Stage) => Promise<Member>;

async function play(scene: Scene) {
  const stage = await Stage.open();
  const host = await scene(stage);
  await stage.time("nothing", stage.settle);
  await stage.read("view", host, "view");
  for (const format of formats) await stage.read(format, host, `export.${format}`);
  await stage.restart();
  await stage.read("reopening", host, "view");
  await stage.time("deleting", () => host.drain(stage.server, "DELETE", ""));
  await stage.close();
  return stage.waits;
}

export async function holdsTable(scenes: Record<string, Scene>, tries: number): Promise<string> {
  const columns: Stage["waits"][][] = [];
  for (const [name, scene] of Object.entries(scenes)) {
    progress(`a large room: ${name}`);
    columns.push(await inTurn(tries, () => play(scene)));
  }
  const cell = (waits: number[]) =>
    waits.length > 0 ? `${median(waits).toFixed(1)} (${Math.max(...waits).toFixed(1)})` : "";
  return table(
    ["the longest wait in ms: median (worst)", ...Object.keys(scenes)],
    Object.entries(requests).map(([request, label]) => [
      label,
      ...columns.map((column) => cell(column.flatMap((waits) => waits.get(request as Request) ?? []))),
    ]),
  );
}

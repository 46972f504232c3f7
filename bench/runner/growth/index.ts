import { figure, progress, ratio, table } from "../markdown";
import { crowdedRooms } from "./crowded-rooms";
import type { Growth } from "./growth";
import { longGames } from "./long-games";
import { storedRooms } from "./stored-rooms";

export async function growthTable(): Promise<string> {
  const rows: Growth[] = [];
  for (const [name, measure] of Object.entries({
    "crowded rooms": crowdedRooms,
    "stored rooms": storedRooms,
    "long games": longGames,
  })) {
    progress(name);
    rows.push(...(await measure()));
  }
  return table(
    ["cost of", "small", "large", "ratio"],
    rows.map(({ what, unit, small, large }) => [
      what,
      figure(small, unit),
      figure(large, unit),
      ratio(large, small),
    ]),
  );
}

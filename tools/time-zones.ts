// Writes each time zone's present rule, for src/groups/time_zone.cpp: tsx tools/time-zones.ts FOLDER
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const database = "/usr/share/zoneinfo";

/** A compiled zone ends with its rule for the years to come, as POSIX writes it. */
function ruleOf(zone: string) {
  const rule = readFileSync(join(database, zone), "latin1").split("\n").at(-2);
  // Greenland changes its clocks at "-1", which the library cannot read. Midnight is near enough.
  return rule?.replace(/\/-\d+/g, "/0");
}

// "Z ZONE ..." starts a zone, and "L ZONE NAME" gives it another name.
const lines = readFileSync(join(database, "tzdata.zi"), "utf8")
  .split("\n")
  .map((line) => line.split(" "))
  .flatMap(([kind, zone = "", name]) => {
    if (kind !== "Z" && kind !== "L") return [];
    return `\n${kind === "Z" ? zone : name} ${ruleOf(zone)}`;
  });

const folder = process.argv[2] ?? ".";
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "rules"), `${lines.join("")}\n`);

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createReadStream, createWriteStream, statSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { seatGuests, startRound } from "../games";
import { inParallel } from "../jobs";
import { Load } from "../load";
import { extraMb } from "../machine";
import { figure, progress, table } from "../markdown";
import { range } from "../numbers";
import { Member } from "../parlour";
import { scratchFolder } from "../program";
import { seats } from "./lists";
import { formats } from "./requests";
import { longestWait, Stage } from "./stage";

const rounds = 1500;
const roundsAtOnce = 50;

/** Nobody answers, and the host's commands share their commits, so that it takes seconds. */
async function playRounds({ server }: Stage): Promise<Member> {
  const host = await Member.host(server, { game: "math" });
  const guests = await seatGuests(server, host, seats);
  // A request keeps a player online for 10 s. Sockets would be sent three million views.
  const stayOnline = () => inParallel(seats, async (index) => guests[index]?.view(server));
  const commands = range(roundsAtOnce).flatMap(() => [startRound, { type: "finish" }]);
  const steps = [
    ...commands.map((command, index) => ({ send: JSON.stringify({ ...command, n: index + 1 }) })),
    { await: `"n":${commands.length},` },
  ];
  let lastSeen = performance.now();
  for (const _ of range(rounds / roundsAtOnce)) {
    if (performance.now() - lastSeen > 4000) {
      lastSeen = performance.now();
      await stayOnline();
    }
    await (await Load.sit(server, [{ players: [host.arrival(steps)], moves: [] }])).stop();
  }
  return host;
}

async function occurrences(stream: Readable, sought: string): Promise<number> {
  let count = 0;
  let rest = "";
  for await (const chunk of stream.setEncoding("latin1")) {
    const parts = (rest + chunk).split(sought);
    count += parts.length - 1;
    rest = (parts.at(-1) ?? "").slice(-sought.length);
  }
  return count;
}

/** How many scores a file holds. One that is cut short or damaged throws, or holds too few. */
const scoresIn = {
  async json(file: string) {
    const exported = (await json(createReadStream(file))) as { rounds: { players: unknown[] }[] };
    return exported.rounds.flatMap(({ players }) => players).length;
  },
  csv: async (file: string) => (await occurrences(createReadStream(file), "\n")) - 1,
  async xlsx(file: string) {
    const unzipped = async (sought: string) => {
      const unzip = spawn("unzip", ["-p", file, "xl/worksheets/*.xml"]);
      const [count, [status]] = await Promise.all([occurrences(unzip.stdout, sought), once(unzip, "close")]);
      if (status !== 0) throw new Error("The workbook is damaged.");
      return count;
    };
    // Each sheet has a row of headings.
    const [rows, sheets] = await Promise.all([unzipped("</row>"), unzipped("</worksheet>")]);
    return rows - sheets;
  },
};

async function rowOf(stage: Stage, host: Member, format: (typeof formats)[number]): Promise<string[]> {
  // In a new process, which has no freed memory to use again.
  await stage.restart();
  const { server } = stage;
  await host.view(server);
  const route = `export.${format}`;
  const file = join(scratchFolder(), route);

  let status: number | undefined;
  let wait = 0;
  const download = async () => {
    const response = await server.ask("GET", host.path(route), undefined, host.token);
    status = response.statusCode;
    await pipeline(response, createWriteStream(file));
  };
  const began = performance.now();
  const memory = await extraMb(server.program.pid, async () => {
    // Without a pause, the other requests would take half of the export's core.
    wait = await longestWait(server, download, 1);
  });
  const seconds = (performance.now() - began) / 1000;
  const costs = [route, figure(memory, "MB"), figure(seconds, "s"), figure(wait, "ms")];
  if (status !== 200) return [...costs, `**none: status ${status}**`];

  const scores = await scoresIn[format](file);
  const short = scores === rounds * seats ? "" : `, **with ${scores.toLocaleString("en")} scores**`;
  return [...costs, figure(statSync(file).size / 1e6, "MB") + short];
}

export async function exportsTable(): Promise<string> {
  progress("1,500 rounds");
  const stage = await Stage.open();
  const host = await playRounds(stage);
  const rows: string[][] = [];
  for (const format of formats) {
    progress(`export.${format}`);
    rows.push(await rowOf(stage, host, format));
  }
  await stage.close();
  return table(["1,500 rounds of 1,000 players", "extra memory", "takes", "the longest wait", "file"], rows);
}

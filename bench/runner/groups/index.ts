import { inTurn } from "../jobs";
import { apart } from "../machine";
import { figure, progress, ratio, table } from "../markdown";
import { startParlour } from "../parlour";
import { openClass } from "./class";
import { secondsToFollow } from "./following";
import { playWeek, timeReports } from "./year";

const pupils = 30;

export async function groupsTable(): Promise<string> {
  progress("a class's year");
  const server = await startParlour(apart);
  // Another class warms the server up.
  await playWeek(server, await openClass(server, pupils), 0);
  const group = await openClass(server, pupils);
  const [firstWeek = 0] = await inTurn(4, (week) => playWeek(server, group, week));
  const early = await timeReports(server, group);
  const lastWeek = (await inTurn(36, (week) => playWeek(server, group, 4 + week))).at(-1) ?? 0;
  const late = await timeReports(server, group);

  progress("1,000 members");
  const following = await secondsToFollow(server, 1000);
  await server.stop();

  const row = (what: string, unit: string, small: number, large: number) => [
    what,
    figure(small, unit),
    figure(large, unit),
    ratio(large, small),
  ];
  const year = table(
    [`a class of ${pupils}`, "after 4 weeks", "after 40 weeks", "ratio"],
    [
      row("the group's report", "ms", early.whole, late.whole),
      row("one member's report", "ms", early.member, late.member),
      row("the longest wait of another request, during reports", "ms", early.longestWait, late.longestWait),
      row("a move, in the first week and in the last", "µs", firstWeek, lastWeek),
    ],
  );
  return `${year}\n\n1,000 members are in the next game after ${figure(following, "s")}.`;
}

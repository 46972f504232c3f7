import { execFileSync } from "node:child_process";
import { figure, table } from "./markdown";
import { inCheckout } from "./program";

export function dealTable(): string {
  const output = execFileSync(inCheckout("build/release/bench_deal"), { encoding: "utf8" });
  const { guests, facts, median_ms, slowest_ms, fewest_cards, most_cards } = JSON.parse(output);
  return table(
    ["Bingo's deal", "median", "slowest", "a guest's facts are on"],
    [
      [
        `${guests} guests, ${facts} facts`,
        figure(median_ms, "ms"),
        figure(slowest_ms, "ms"),
        `${fewest_cards} to ${most_cards} cards`,
      ],
    ],
  );
}

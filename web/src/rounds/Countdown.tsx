import { useEffect } from "preact/hooks";
import { announce } from "../ui/Announcer";
import type { Drill, Round } from "./drill";
import { sounds } from "./sounds";
import { t } from "./words";

/** "Addition up to 10 · 30 s" */
export function describeRound(drill: Drill, { setting }: Round): string {
  if (!setting) return "";
  const { seconds, count, seconds_each } = setting;
  const parts = [
    drill.describe(setting),
    count && t().questionCount(count),
    seconds_each && t().secondsEach(seconds_each),
    (seconds > 0 || !count) && t().duration(seconds),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function Countdown({ drill, shared, count }: { drill: Drill; shared: Round; count: number }) {
  useEffect(() => {
    announce(`${t().getReady} ${describeRound(drill, shared)}`);
    return sounds.go;
  }, []);
  useEffect(sounds.count, [count]);
  return (
    <div class="drill-countdown">
      <h2>{t().getReady}</h2>
      <strong key={count} data-count={count} aria-hidden="true">
        {count}
      </strong>
      <p>{describeRound(drill, shared)}</p>
      <drill.Mascot cheers={count} />
    </div>
  );
}

import { useEffect } from "preact/hooks";
import { announce } from "../ui/Announcer";
import type { Drill, Round } from "./drill";
import { sounds } from "./sounds";
import { t } from "./words";

/** "Addition up to 10 · 30 s" */
export function describeRound(drill: Drill, { setting }: Round): string {
  return setting ? `${drill.describe(setting)} · ${t().duration(setting.seconds)}` : "";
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

import { roomPath } from "../../connection/backend";
import { formatNumber } from "../../i18n/language";
import { Icon } from "../../ui/Icon";
import type { MemberReport, Week } from "../routes/messages";
import { t } from "./own/words";
import { placeOf, spanOf, sumOf } from "./scores";
import { useReport } from "./use-report";

const weeksShown = 6;
const star = "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z";

/** The right answers of each of the last weeks, this one last. A week with none has `null`. */
function recentWeeks(weeks: Week[]): (number | null)[] {
  const span = spanOf(weeks, Date.now());
  const count = Math.min(span.count, weeksShown);
  return Array.from({ length: count }, (_, index) => {
    const place = span.count - count + index;
    return weeks.find((week) => placeOf(week, span) === place)?.right || null;
  });
}

function Flowers({ recent }: { recent: (number | null)[] }) {
  const words = t();
  const most = Math.max(...recent.map((right) => right ?? 0));
  const told = recent.flatMap((right, index) => (right ? words.week(recent.length - 1 - index, right) : []));
  const width = 50 * recent.length;
  return (
    <figure class="progress-garden">
      <svg viewBox={`0 0 ${width} 110`} width={width} height={110} role="img" aria-label={told.join(" ")}>
        {recent.map((right, index) => {
          if (!right) return null;
          const top = 92 - (60 * right) / most;
          return (
            <g key={index} transform={`translate(${25 + 50 * index} ${top})`}>
              <path class="progress-stem" d={`M0 0V${106 - top}`} />
              {[0, 72, 144, 216, 288].map((turn) => (
                <circle key={turn} class="progress-petal" cy={-7} r={5.5} transform={`rotate(${turn})`} />
              ))}
              <circle class="progress-heart" r={4.5} />
              <text y={-17}>{formatNumber(right)}</text>
            </g>
          );
        })}
        <path class="progress-ground" d={`M3 107H${width - 3}`} />
      </svg>
      <figcaption>{words.garden}</figcaption>
    </figure>
  );
}

/** Only what is both true and good to hear. */
function praiseFor({ weeks, trend }: MemberReport, thisWeek: number): string | null {
  const earlier = weeks.slice(0, -1);
  if (earlier.length > 0 && earlier.every(({ right }) => right < thisWeek)) return t().bestWeek;
  return trend === "up" ? t().improving : null;
}

function Progress({ report }: { report: MemberReport }) {
  const { right } = sumOf(report.weeks);
  if (right === 0) {
    return (
      <p class="soft">
        {report.sittings.length > 0 && `${t().played(report.sittings.length)} `}
        {t().empty}
      </p>
    );
  }
  const recent = recentWeeks(report.weeks);
  const praise = praiseFor(report, recent.at(-1) ?? 0);
  return (
    <div class="progress-body">
      <div>
        <p class="progress-total">
          <strong>{formatNumber(right)}</strong> {t().total(right)}
        </p>
        {praise && (
          <p class="progress-praise">
            <Icon name={star} /> {praise}
          </p>
        )}
      </div>
      {recent.some(Boolean) && <Flowers recent={recent} />}
    </div>
  );
}

/** A member's own progress. It counts what went right, and never shows a miss or a zero. */
export function OwnProgress({ code, token, seat }: { code: string; token: string; seat: number }) {
  // The second reading catches the game that has just ended. More, from every device, would load the server.
  const { report } = useReport<MemberReport>(roomPath(code, `/report/${seat}`), token, 2);
  if (!report) return null;
  return (
    <section class="panel stack progress">
      <h2>{t().title}</h2>
      <Progress report={report} />
    </section>
  );
}

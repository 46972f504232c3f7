import { formatNumber } from "../../i18n/language";
import type { Week } from "../routes/messages";
import { endOfPeriod, formatDay, type Period } from "./period";
import {
  answersIn,
  formatShare,
  percentRight,
  placeOf,
  type Span,
  shareRight,
  spanOf,
  weekMs,
} from "./scores";
import { t } from "./words";

// Everything is placed in percentages, so a chart fills any screen or paper while its text keeps its size.
const percent = (share: number) => `${(100 * share).toFixed(2)}%`;
const across = (place: number, { count }: Span) => percent((place + 0.5) / count);
const down = (share: number) => percent(1 - share);

const mostDates = 7;
const mostValues = 14;

interface Drawn {
  weeks: Week[];
  span: Span;
}

/** Only weeks that follow one another are joined, so an absence is a gap. */
function ShareLine({ weeks, span, radius }: Drawn & { radius: number }) {
  const points = weeks.map((week) => {
    const place = placeOf(week, span);
    return { place, x: across(place, span), y: down(shareRight(week)) };
  });
  return (
    <g class="report-line">
      {points.map(({ place, x, y }, index) => {
        const before = points[index - 1];
        return (
          <g key={place}>
            {before?.place === place - 1 && <line x1={before.x} y1={before.y} x2={x} y2={y} />}
            <circle cx={x} cy={y} r={radius} />
          </g>
        );
      })}
    </g>
  );
}

/** The last few weeks in small, for a row of a table whose other cells give the figures. */
export function Sparkline(drawn: Drawn) {
  const weeks = drawn.weeks.filter((week) => placeOf(week, drawn.span) >= 0);
  return (
    <svg class="report-sparkline" aria-hidden="true">
      <ShareLine weeks={weeks} span={drawn.span} radius={2} />
    </svg>
  );
}

function Rule({ share, label }: { share: number; label: string }) {
  return (
    <>
      <line class="report-rule" x1="0" x2="100%" y1={down(share)} y2={down(share)} />
      <text x="-6" y={down(share)} dy="0.35em" text-anchor="end">
        {label}
      </text>
    </>
  );
}

function Shares({ weeks, span }: Drawn) {
  const hasValues = span.count <= mostValues;
  return (
    <svg class="report-shares" aria-hidden="true">
      {[0, 0.25, 0.5, 0.75, 1].map((share) => (
        <Rule key={share} share={share} label={formatShare(share)} />
      ))}
      <ShareLine weeks={weeks} span={span} radius={hasValues ? 4.5 : 3} />
      {hasValues &&
        weeks.map((week) => (
          <text
            key={week.start}
            class="report-value"
            x={across(placeOf(week, span), span)}
            y={down(shareRight(week))}
            dy="-0.8em"
          >
            {percentRight(week)}
          </text>
        ))}
    </svg>
  );
}

function Counts({ weeks, span, zone }: Drawn & { zone: string }) {
  const most = Math.max(...weeks.map(answersIn));
  const width = Math.min(0.62 / span.count, 0.06);
  const step = Math.ceil(span.count / mostDates);
  const dated = Array.from({ length: Math.ceil(span.count / step) }, (_, index) => index * step);
  // Noon is the same day whether or not the clocks have changed.
  const mondayOf = (place: number) => span.start + place * weekMs + weekMs / 14;
  return (
    <svg class="report-counts" aria-hidden="true">
      <Rule share={1} label={formatNumber(most)} />
      <Rule share={0} label="0" />
      {weeks.map((week) => (
        <rect
          key={week.start}
          x={percent((placeOf(week, span) + 0.5) / span.count - width / 2)}
          y={down(answersIn(week) / most)}
          width={percent(width)}
          height={percent(answersIn(week) / most)}
        />
      ))}
      {dated.map((place) => (
        <g key={place} class="report-date">
          <line class="report-rule" x1={across(place, span)} x2={across(place, span)} y1="100%" y2="112%" />
          <text x={across(place, span)} y="100%" dy="1.5em">
            {formatDay(mondayOf(place), zone, false)}
          </text>
        </g>
      ))}
    </svg>
  );
}

function WeekTable({ weeks, zone }: { weeks: Week[]; zone: string }) {
  const words = t().chart;
  return (
    <details class="screen-only">
      <summary>{words.asTable}</summary>
      <div class="report-scroll">
        <table class="report-table">
          <thead>
            <tr>
              <th scope="col">{words.week}</th>
              <th scope="col">{t().missed.right}</th>
              <th scope="col">{t().missed.wrong}</th>
              <th scope="col">{words.share}</th>
            </tr>
          </thead>
          <tbody>
            {weeks.map((week) => (
              <tr key={week.start}>
                <th scope="row">{formatDay(week.start, zone)}</th>
                <td>{formatNumber(week.right)}</td>
                <td>{formatNumber(week.wrong)}</td>
                <td>{percentRight(week)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}

export function WeekChart({ weeks, period }: { weeks: Week[]; period: Period }) {
  const words = t().chart;
  const { zone } = period;
  const span = spanOf(weeks, endOfPeriod(period));
  const last = weeks.at(-1);
  return (
    <section class="panel report-part">
      <h3>{words.title}</h3>
      {last ? (
        <>
          <div
            class="report-chart"
            role="img"
            aria-label={words.summary(weeks.length, formatDay(last.start, zone), percentRight(last))}
            data-crowded={span.count > 4}
          >
            <p>{words.shares}</p>
            <Shares weeks={weeks} span={span} />
            <p>{words.counts}</p>
            <Counts weeks={weeks} span={span} zone={zone} />
          </div>
          <p class="report-note">{words.note}</p>
          <WeekTable weeks={weeks} zone={zone} />
        </>
      ) : (
        <p class="soft">{words.empty}</p>
      )}
    </section>
  );
}

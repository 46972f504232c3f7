import type { ComponentChildren } from "preact";
import type { Problem } from "../../connection/messages";
import { explain } from "../../i18n/problems";
import { route } from "../../pages/router";
import { Alert } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { Waiting } from "../../ui/Notice";
import type { Trend } from "../routes/messages";
import { answersIn, percentRight, type Score } from "./scores";
import { t } from "./words";

/** The address of a member's page, or of the group's. Having one lets Back and a reload work. */
export function reportAddress(seat?: number): string {
  const query = new URLSearchParams(route.value.query);
  if (seat === undefined) query.delete("seat");
  else query.set("seat", String(seat));
  return `${route.value.path}?${query}`;
}

/** Says why there is no report yet, or that the one on show is no longer fresh. */
export function Status({ report, problem }: { report?: object; problem?: Problem }) {
  if (!report) return problem ? <Alert>{explain(problem)}</Alert> : <Waiting />;
  return problem ? (
    <p class="callout" role="status">
      {t().stale}
    </p>
  ) : null;
}

export function Figure({ value, children }: { value: ComponentChildren; children: ComponentChildren }) {
  return (
    <li>
      <strong>{value}</strong> {children}
    </li>
  );
}

export function ScoreFigure({ score }: { score: Score }) {
  if (answersIn(score) === 0) return null;
  return <Figure value={percentRight(score)}>{t().figures.right(score.right, answersIn(score))}</Figure>;
}

const arrows = {
  up: "M5 17L18 7M10 6.5h8.5V15",
  steady: "M4 12h15M14 7l5 5-5 5",
  down: "M5 7l13 10M10 17.5h8.5V9",
} as const;

export function TrendMark({ trend }: { trend: Trend }) {
  return (
    <span class="report-trend" data-trend={trend}>
      <Icon name={arrows[trend]} /> {t().trends[trend]}
    </span>
  );
}

export function Notes() {
  return <p class="report-note">{t().notes}</p>;
}

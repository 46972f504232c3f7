import { useState } from "preact/hooks";
import { formatNumber } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Dropdown } from "../../ui/Dropdown";
import { byName } from "../by-name";
import type { GroupReport, MemberSummary } from "../routes/messages";
import { reportAddress, TrendMark } from "./parts";
import { endOfPeriod, formatDay, type Period } from "./period";
import { answersIn, percentRight, type Span, shareRight, spanOf, weekMs } from "./scores";
import { Sparkline } from "./WeekChart";
import { t } from "./words";

const mostRows = 60;
const recentWeeks = 12;

/** Each gives a rank, the lowest first. Someone with no figure to go by comes last. */
const ranks = {
  name: () => 0,
  share: (member: MemberSummary) => (answersIn(member) > 0 ? shareRight(member) : 2),
  trend: ({ trend }: MemberSummary) => ["up", "steady", "down", null].indexOf(trend),
  away: ({ last_played }: MemberSummary) => last_played ?? 0,
};
const orders = Object.keys(ranks) as (keyof typeof ranks)[];

function Row({ member, span, zone }: { member: MemberSummary; span: Span; zone: string }) {
  const words = t().members;
  const answers = answersIn(member);
  return (
    <tr>
      <th scope="row">
        <a href={reportAddress(member.seat)}>
          <bdi>{member.name}</bdi>
        </a>
        {member.removed && <small> {words.removed}</small>}
      </th>
      <td data-label={words.lastPlayed}>
        {member.last_played !== null && formatDay(member.last_played, zone)}
      </td>
      <td data-label={words.sittings}>{formatNumber(member.sittings)}</td>
      <td data-label={words.right}>
        {answers > 0 ? (
          <span>
            <small>{words.outOf(member.right, answers)}</small> <strong>{percentRight(member)}</strong>
          </span>
        ) : (
          <small>{words.unscored}</small>
        )}
      </td>
      <td data-label={words.trend}>
        {member.trend ? <TrendMark trend={member.trend} /> : <small>{words.tooSoon}</small>}
      </td>
      <td>{answers > 0 && <Sparkline weeks={member.weeks} span={span} />}</td>
    </tr>
  );
}

/** Those who have played. */
export function MemberTable({ report, period }: { report: GroupReport; period: Period }) {
  const words = t().members;
  const [order, setOrder] = useState<keyof typeof ranks>("name");
  const [showsAll, setShowsAll] = useState(false);
  const rank = ranks[order];
  const members = byName(report.members.filter(({ sittings }) => sittings > 0)).sort(
    (a, b) => rank(a) - rank(b),
  );
  const whole = spanOf(report.weeks, endOfPeriod(period));
  const count = Math.min(whole.count, recentWeeks);
  const span = { start: whole.start + (whole.count - count) * weekMs, count };
  return (
    <section class="panel report-part">
      <div class="report-heading">
        <h3>{words.title}</h3>
        <div class="report-order screen-only">
          <Dropdown
            label={words.order}
            hidesLabel
            options={orders.map((name) => words.orders[name])}
            chosen={orders.indexOf(order)}
            onChoose={(index) => setOrder(orders[index] ?? "name")}
          />
        </div>
      </div>
      <p class="report-note screen-only">{words.hint}</p>
      <table class="report-table report-members">
        <thead>
          <tr>
            {[words.name, words.lastPlayed, words.sittings, words.right, words.trend].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
            <th scope="col">{count > 0 && words.recent(count)}</th>
          </tr>
        </thead>
        <tbody>
          {members.slice(0, showsAll ? undefined : mostRows).map((member) => (
            <Row key={member.seat} member={member} span={span} zone={period.zone} />
          ))}
        </tbody>
      </table>
      {members.length > mostRows && (
        <div class="report-heading">
          <p class="report-note">{!showsAll && words.cut(mostRows, members.length)}</p>
          <Button class="screen-only" kind="quiet" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? t().showFewer : t().showAll(members.length)}
          </Button>
        </div>
      )}
    </section>
  );
}

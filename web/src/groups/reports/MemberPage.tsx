import { roomPath } from "../../connection/backend";
import type { RosterRow } from "../../connection/messages";
import { games } from "../../games";
import { formatNumber, language } from "../../i18n/language";
import type { SetAssignment } from "../messages";
import type { MemberReport } from "../routes/messages";
import type { PageProps } from "./GroupPage";
import { HeatMaps } from "./HeatMaps";
import { HomeworkDone } from "./HomeworkDone";
import { Missed } from "./Missed";
import { Figure, Notes, ScoreFigure, Status, TrendMark } from "./parts";
import { formatDay, queryOf } from "./period";
import { answersIn, percentRight, sumOf } from "./scores";
import { useReport } from "./use-report";
import { WeekChart } from "./WeekChart";
import { t } from "./words";

type MemberPageProps = PageProps & { member: RosterRow; assignments: SetAssignment[] };

/** A game that gives no marks is shown as played, and no more. */
function Games({ report }: { report: MemberReport }) {
  return (
    <ul class="report-games">
      {games.map(({ id, name }) => {
        const sittings = report.sittings.filter(({ game }) => game === id);
        if (sittings.length === 0) return null;
        const score = sumOf(sittings);
        return (
          <li key={id}>
            <strong>{name[language.value]}</strong> {t().sheet.sittings(sittings.length)}
            {answersIn(score) > 0 && `, ${t().sheet.right(percentRight(score))}`}
          </li>
        );
      })}
    </ul>
  );
}

function Contents({
  report,
  member,
  period,
  assignments,
  onPractise,
}: MemberPageProps & { report: MemberReport }) {
  const words = t().figures;
  const latest = report.sittings.at(-1);
  const homework = <HomeworkDone assignments={assignments} seat={member.seat} period={period} />;
  if (!latest) {
    return (
      <>
        <section class="panel report-part report-empty">
          <h3>{t().empty.period}</h3>
          <p>{t().empty.member}</p>
        </section>
        {homework}
      </>
    );
  }
  return (
    <>
      <div class="panel report-part">
        <ul class="report-figures">
          <Figure value={formatNumber(report.sittings.length)}>
            {words.sittings(report.sittings.length)}
          </Figure>
          <ScoreFigure score={sumOf(report.weeks)} />
          {report.trend && <Figure value={<TrendMark trend={report.trend} />}>{words.trend}</Figure>}
          <Figure value={formatDay(latest.at, period.zone)}>{words.latest}</Figure>
        </ul>
        <Games report={report} />
      </div>
      {homework}
      <WeekChart weeks={report.weeks} period={period} />
      <Missed
        report={report}
        isGroup={false}
        onPractise={member.removed ? undefined : (missed) => onPractise({ ...missed, seats: [member.seat] })}
      />
      <HeatMaps facts={report.facts} />
      <Notes />
    </>
  );
}

/** One member's report, which prints on one sheet. */
export function MemberPage(props: MemberPageProps) {
  const { code, token, period, member } = props;
  const fresh = useReport<MemberReport>(roomPath(code, `/report/${member.seat}${queryOf(period)}`), token);
  return (
    <>
      <Status {...fresh} />
      {fresh.report && <Contents {...props} report={fresh.report} />}
    </>
  );
}

import { roomPath } from "../../connection/backend";
import { requestFile } from "../../connection/http";
import { formatNumber } from "../../i18n/language";
import { Download } from "../../pages/host/Download";
import { t as hostWords } from "../../pages/host/words";
import { byName } from "../by-name";
import type { GroupReport, MemberSummary } from "../routes/messages";
import { HeatMaps } from "./HeatMaps";
import { MemberTable } from "./MemberTable";
import { Missed, type Practise } from "./Missed";
import { Figure, Notes, reportAddress, ScoreFigure, Status } from "./parts";
import { type Period, queryOf } from "./period";
import { sumOf } from "./scores";
import { useReport } from "./use-report";
import { WeekChart } from "./WeekChart";
import { t } from "./words";

export interface PageProps {
  code: string;
  token: string;
  period: Period;
  onPractise(practise: Practise): void;
}

function Figures({ report }: { report: GroupReport }) {
  const words = t().figures;
  // Someone who was removed keeps their row if they have played, so they are counted too.
  const listed = report.members.filter(({ removed, sittings }) => !removed || sittings > 0);
  const played = listed.filter(({ sittings }) => sittings > 0).length;
  const sittings = report.members.reduce((sum, member) => sum + member.sittings, 0);
  const judged = listed.filter(({ trend }) => trend !== null);
  const improving = judged.filter(({ trend }) => trend === "up").length;
  return (
    <ul class="panel report-figures">
      <Figure value={t().members.outOf(played, listed.length)}>{words.played(played)}</Figure>
      <Figure value={formatNumber(sittings)}>{words.sittings(sittings)}</Figure>
      <ScoreFigure score={sumOf(report.weeks)} />
      {judged.length > 0 && <Figure value={formatNumber(improving)}>{words.improving(improving)}</Figure>}
    </ul>
  );
}

/** Apart from the table, so that being away never reads as a score. */
function Absent({ members, isWhole }: { members: MemberSummary[]; isWhole: boolean }) {
  const absent = byName(members.filter(({ sittings, removed }) => sittings === 0 && !removed));
  if (absent.length === 0) return null;
  return (
    <section class="panel report-part">
      <h3>{isWhole ? t().members.notYet : t().members.notInPeriod}</h3>
      <ul class="report-absent">
        {absent.map(({ seat, name }) => (
          <li key={seat}>
            <a href={reportAddress(seat)}>
              <bdi>{name}</bdi>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Downloads({ code, token, period }: PageProps) {
  return (
    <section class="panel report-part screen-only">
      <h3>{t().downloads.title}</h3>
      <p class="report-note">{t().downloads.note(period.zone)}</p>
      <div class="row">
        {(["xlsx", "csv", "json"] as const).map((format) => (
          <Download
            key={format}
            label={hostWords().results[format]}
            name={`${t().downloads.file}-${code}.${format}`}
            load={() => requestFile(roomPath(code, `/export.${format}${queryOf(period)}`), { token })}
          />
        ))}
      </div>
    </section>
  );
}

function Contents({ report, ...props }: PageProps & { report: GroupReport }) {
  const { period, onPractise } = props;
  const isWhole = period.from === undefined && period.to === undefined;
  if (report.members.every(({ sittings }) => sittings === 0)) {
    return (
      <section class="panel report-part report-empty">
        <h3>{isWhole ? t().empty.yet : t().empty.period}</h3>
        <p>{isWhole ? t().empty.group : t().empty.longer}</p>
      </section>
    );
  }
  return (
    <>
      <Figures report={report} />
      <WeekChart weeks={report.weeks} period={period} />
      <Missed report={report} isGroup onPractise={onPractise} />
      <MemberTable report={report} period={period} />
      <Absent members={report.members} isWhole={isWhole} />
      <HeatMaps facts={report.facts} />
      <Downloads {...props} />
      <Notes />
    </>
  );
}

export function GroupPage(props: PageProps) {
  const { code, token, period } = props;
  const fresh = useReport<GroupReport>(roomPath(code, `/report${queryOf(period)}`), token);
  return (
    <>
      <Status {...fresh} />
      {fresh.report && <Contents {...props} report={fresh.report} />}
    </>
  );
}

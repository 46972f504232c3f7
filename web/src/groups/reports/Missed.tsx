import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { resultOf, written } from "../../games/math/facts";
import { formatNumber } from "../../i18n/language";
import { Button } from "../../ui/Button";
import type { FactTotal, WordTotal } from "../routes/messages";
import { factOf } from "./facts";
import { t } from "./words";

/** What is to be practised, and by whom. Without `seats` it is for everyone. */
export interface Practise {
  seats?: number[];
  words?: string[];
  facts?: { a: number; operation: string; b: number }[];
}

/** As many as leave a member's report on one sheet of paper. */
const mostRows = 12;
const mostWrongAnswers = 3;
/** As many facts as are sure to fit in one command. */
const mostPractised = 90;

interface ListProps<Row> {
  kind: "words" | "facts";
  /** All that were met, the most missed first. */
  met: Row[];
  isGroup: boolean;
  name(row: Row): ComponentChildren;
  given?(row: Row): ComponentChildren;
  onPractise?(rows: Row[]): void;
}

function Table<Row extends WordTotal | FactTotal>({
  kind,
  rows,
  isGroup,
  name,
  given,
}: ListProps<Row> & { rows: Row[] }) {
  const words = t().missed;
  return (
    <table class="report-table report-missed" data-has-given={Boolean(given)}>
      <thead>
        <tr>
          <th scope="col">{words[kind].item}</th>
          <th scope="col">{words.wrong}</th>
          <th scope="col">{words.right}</th>
          {isGroup && <th scope="col">{words.players}</th>}
          {given && (
            <th scope="col" class="report-given">
              {words[kind].given}
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} class={index < mostRows ? undefined : "screen-only"}>
            <th scope="row">{name(row)}</th>
            <td>{formatNumber(row.wrong)}</td>
            <td>{formatNumber(row.right)}</td>
            {isGroup && <td>{formatNumber(row.missed_by)}</td>}
            {given && <td class="report-given">{given(row)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function List<Row extends WordTotal | FactTotal>(props: ListProps<Row>) {
  const { kind, met, onPractise } = props;
  const words = t().missed[kind];
  const titleId = useId();
  const [showsAll, setShowsAll] = useState(false);
  const missed = met.filter(({ wrong }) => wrong > 0);
  const rows = showsAll ? missed : missed.slice(0, mostRows);
  return (
    <section class="panel report-part" aria-labelledby={titleId}>
      <div class="report-heading">
        <h3 id={titleId}>{words.title}</h3>
        {onPractise && rows.length > 0 && (
          <Button
            class="screen-only"
            icon="edit"
            aria-describedby={titleId}
            onClick={() => onPractise(rows.slice(0, mostPractised))}
          >
            {rows.length > mostPractised ? t().missed.practiseFirst(mostPractised) : t().missed.practise}
          </Button>
        )}
      </div>
      {rows.length === 0 ? (
        <p class="soft">{met.length > 0 ? words.allRight(met.length) : words.empty}</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: with large text it scrolls, which a keyboard must be able to do
        <div class="report-scroll" tabIndex={0}>
          <Table {...props} rows={rows} />
        </div>
      )}
      {missed.length > mostRows && (
        <div class="report-heading">
          <p class="report-note" data-on-paper-only={showsAll}>
            {words.cut(mostRows, missed.length)}
          </p>
          <Button
            class="screen-only"
            kind="quiet"
            aria-describedby={titleId}
            onClick={() => setShowsAll(!showsAll)}
          >
            {showsAll ? t().showFewer : t().showAll(missed.length)}
          </Button>
        </div>
      )}
    </section>
  );
}

/** "54 (3), 63, …": the commonest first, with how often where that is more than once. */
function wrongAnswers({ wrong_answers: all = [] }: WordTotal | FactTotal): string {
  const shown = all
    .slice(0, mostWrongAnswers)
    .map(({ value, count }) => (count > 1 ? `${value}\u00a0(${formatNumber(count)})` : String(value)));
  return [...shown, ...(all.length > shown.length ? ["…"] : [])].join(", ");
}

interface MissedProps {
  report: { words: WordTotal[]; facts: FactTotal[] };
  isGroup: boolean;
  onPractise?(practise: Practise): void;
}

export function Missed({ report, isGroup, onPractise }: MissedProps) {
  const hasSpellings = report.words.some(({ wrong_answers }) => wrong_answers);
  return (
    <div class="report-pair">
      <List
        kind="words"
        met={report.words}
        isGroup={isGroup}
        name={({ word }) => <bdi translate={false}>{word}</bdi>}
        given={hasSpellings ? (row) => <bdi translate={false}>{wrongAnswers(row)}</bdi> : undefined}
        onPractise={onPractise && ((rows) => onPractise({ words: rows.map(({ word }) => word) }))}
      />
      <List
        kind="facts"
        met={report.facts}
        isGroup={isGroup}
        name={(row) => <span>{`${written(factOf(row))} = ${resultOf(factOf(row))}`}</span>}
        given={(row) => wrongAnswers(row) || t().missed.unanswered}
        onPractise={onPractise && ((rows) => onPractise({ facts: rows.map(factOf) }))}
      />
    </div>
  );
}

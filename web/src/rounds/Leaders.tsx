import { useLayoutEffect, useRef } from "preact/hooks";
import { formatNumber } from "../i18n/language";
import { reducedMotion } from "../ui/hooks";
import type { Leader, Round } from "./drill";
import { t } from "./words";

/** Equal scores share a place. */
export const placeOf = ({ score }: Leader, leaders: Leader[]) =>
  leaders.findIndex((other) => other.score === score) + 1;

interface LaneProps {
  leader: Leader;
  row: number;
  place: number;
  share: number;
  isYou: boolean;
}

function Lane({ leader: { name, score }, row, place, share, isYou }: LaneProps) {
  const lane = useRef<HTMLLIElement>(null);
  const lastRow = useRef(row);
  useLayoutEffect(() => {
    const rows = lastRow.current - row;
    lastRow.current = row;
    if (rows === 0 || reducedMotion.peek()) return;
    lane.current?.animate({ translate: [`0 ${rows * 100}%`, "0 0"] }, { duration: 240, easing: "ease-out" });
  }, [row]);

  return (
    <li ref={lane} data-place={score > 0 ? place : 0} style={{ "--share": share }}>
      <span class="drill-medal">{score > 0 ? place : "–"}</span>
      <span class="drill-lane">
        <bdi>{name}</bdi> {isYou && <em>{t().you}</em>}
      </span>
      <strong>{formatNumber(score)}</strong>
    </li>
  );
}

interface LeadersProps {
  leaders: Leader[];
  /** How many to leave out at the top, because a podium has them. */
  after?: number;
  you?: string | null;
}

/** A race of bars, in which names slide past each other. */
export function Leaders({ leaders, after = 0, you }: LeadersProps) {
  const top = Math.max(leaders[0]?.score ?? 0, 1);
  return (
    <ol class="drill-leaders" aria-label={t().leaders}>
      {leaders.slice(after).map((leader, row) => (
        <Lane
          key={leader.name}
          leader={leader}
          row={row}
          place={placeOf(leader, leaders)}
          share={leader.score / top}
          isYou={leader.name === you}
        />
      ))}
    </ol>
  );
}

/** The leaders whom a screen may name, and a count of those whose tie takes them off the end of the list. */
export function Honoured({ shared: { leaders, honoured }, you }: { shared: Round; you?: string | null }) {
  const others = honoured - leaders.length;
  return (
    <>
      <Leaders leaders={leaders.slice(0, honoured)} you={you} />
      {others > 0 && <p class="drill-tied">{t().alsoTied(others)}</p>}
    </>
  );
}

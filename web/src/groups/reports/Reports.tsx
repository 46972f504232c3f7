import { useEffect, useRef } from "preact/hooks";
import type { RosterRow } from "../../connection/messages";
import { remembered } from "../../connection/storage";
import { route } from "../../pages/router";
import { Button, LinkButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { byName } from "../by-name";
import { knownZone } from "../dates";
import type { SetAssignment, SharedView } from "../messages";
import { GroupPage } from "./GroupPage";
import { MemberPage } from "./MemberPage";
import type { Practise } from "./Missed";
import { PeriodFields } from "./PeriodFields";
import { reportAddress } from "./parts";
import { describePeriod, isBackwards, type PeriodChoice, periodOf } from "./period";
import { t } from "./words";

const chosen = remembered<PeriodChoice>(
  "report-period",
  { kind: "all", first: "", last: "" },
  "sessionStorage",
);

function choose(choice: PeriodChoice) {
  chosen.value = choice;
}

/** Back to the group, or on through the register, as on a parents' evening. */
function Ways({ seats, member }: { seats: RosterRow[]; member: RosterRow }) {
  const register = byName(seats.filter((row) => !row.removed || row === member));
  const next = register[register.indexOf(member) + 1];
  return (
    <div class="report-heading screen-only">
      <LinkButton kind="quiet" icon="back" href={reportAddress()}>
        {t().sheet.everyone}
      </LinkButton>
      {next && (
        <LinkButton kind="quiet" icon="next" href={reportAddress(next.seat)}>
          {t().sheet.next(next.name)}
        </LinkButton>
      )}
    </div>
  );
}

interface ReportsProps {
  code: string;
  token: string;
  shared: SharedView;
  seats: RosterRow[];
  assignments: SetAssignment[];
  onPractise(practise: Practise): void;
}

/** The host's reports: the group's, or with `?seat=` one member's. */
export function Reports({ shared, seats, assignments, ...rest }: ReportsProps) {
  const asked = route.value.query.get("seat");
  const member = seats.find(({ seat }) => String(seat) === asked);
  const zone = knownZone(shared.time_zone) ?? new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const props = { ...rest, period: periodOf(chosen.value, zone) };
  const hasPeriod = !isBackwards(chosen.value);

  // The link that was followed has gone, and the focus would go with it.
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(asked);
  useEffect(() => {
    if (shown.current !== asked) heading.current?.focus({ preventScroll: true });
    shown.current = asked;
  }, [asked]);

  return (
    <div class={classes("report", member && "report-sheet")}>
      {member && <Ways seats={seats} member={member} />}
      <div class="report-top">
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {member ? <bdi>{member.name}</bdi> : t().title}
          </h2>
          <p class="soft">
            <bdi>{shared.title}</bdi>
            {hasPeriod && ` · ${describePeriod(props.period)}`}
          </p>
        </div>
        <div class="report-tools screen-only">
          <PeriodFields choice={chosen.value} onChange={choose} />
          <Button kind={member ? "primary" : "plain"} icon="print" onClick={() => print()}>
            {t().print}
          </Button>
        </div>
      </div>
      {asked !== null && !member && <p class="callout">{t().sheet.gone}</p>}
      {hasPeriod &&
        (member ? (
          <MemberPage key={asked} {...props} member={member} assignments={assignments} />
        ) : (
          <GroupPage {...props} />
        ))}
    </div>
  );
}

import { useMemo, useRef } from "preact/hooks";
import { language } from "../../../i18n/language";
import { explain } from "../../../i18n/problems";
import { useGame } from "../../../pages/game-context";
import { useProjecting } from "../../../pages/host/Projector";
import { roomAddress } from "../../../pages/host-room";
import { Invitation } from "../../../pages/Invitation";
import { OfflineBanner } from "../../../pages/OfflineBanner";
import { Button } from "../../../ui/Button";
import { Alert } from "../../../ui/Field";
import { useLoaded, useTask } from "../../../ui/hooks";
import type { Activity } from "../../messages";
import { type GroupProps, membersOf } from "../group";
import { Tables } from "./requests";
import { Shuffle } from "./Shuffle";
import { t } from "./words";

/** About twenty tables a second, however many there are. */
const pauseMs = (count: number) => Math.max(1000, 50 * count);

const columnsFor = (count: number) =>
  count <= 4 ? count : Math.min(6, Math.ceil(count / (count <= 8 ? 2 : 3)));

function startLabel(ready: number, tables: number): string {
  if (ready === 0) return t().startNone;
  return ready < tables ? t().startSome(ready) : t().startAll;
}

/** The members who were sent to a table, whose view is `shared` once it has been seen. */
function Names({ host, seats, shared }: Pick<GroupProps, "host"> & { seats: number[]; shared: unknown }) {
  const { tables } = useGame().page;
  const seated = shared ? tables?.seated(shared) : undefined;
  return (
    <ul class="crowd-names">
      {membersOf({ seats: host.seats.filter(({ seat }) => seats.includes(seat)) }).map(
        ({ seat, name, online }) => {
          const isSeated = seated?.includes(name) ?? true;
          return (
            <li key={seat} data-online={online} data-seated={isSeated}>
              <bdi>{name}</bdi>
              {!(online && isSeated) && <span class="sr-only">, {online ? t().notSeated : t().away}</span>}
            </li>
          );
        },
      )}
    </ul>
  );
}

/** The projector while the group plays at several tables. Give it the first table's code as its key. */
export function AllTables({ room, host, activity }: GroupProps & { activity: Activity }) {
  const { card, page, group } = useGame();
  const { codes } = activity;
  const tables = useMemo(() => new Tables(room, card.id, codes), [room]);
  const { value } = useLoaded(
    () => tables.look(),
    tables,
    () => pauseMs(codes.length),
  );
  // What was last seen stays up while the server is away.
  const seen = useRef<unknown[]>([]);
  if (value) seen.current = value;
  const { run, busy, problem } = useTask();
  useProjecting();

  const waiting = codes.filter((_, at) => seen.current[at] && page.tables?.canStart(seen.current[at]));
  return (
    <div class="projector projector-under-way">
      <OfflineBanner online={room.online.value} />
      <div class="projector-invitation panel stack">
        <h1>{card.name[language.value]}</h1>
        <Invitation room={room} bare />
      </div>
      <div class="crowd-controls">
        <Button
          kind="primary"
          icon="play"
          busy={busy}
          aria-disabled={waiting.length === 0}
          onClick={() => run(() => tables.start(waiting))}
        >
          {startLabel(waiting.length, codes.length)}
        </Button>
        <Shuffle room={room} card={card} codes={codes} />
        {group?.controls}
        <Alert>{problem && explain(problem)}</Alert>
      </div>
      <ul
        class="crowd-tables"
        aria-label={t().count(codes.length)}
        data-rows={Math.min(3, Math.ceil(codes.length / columnsFor(codes.length)))}
        style={{ "--columns": columnsFor(codes.length) }}
      >
        {codes.map((code, at) => (
          <li class="panel" key={code}>
            <h2>
              <a href={`${roomAddress(room.code)}?table=${code}`}>{t().table(at + 1)}</a>
            </h2>
            {page.tables && Boolean(seen.current[at]) && <page.tables.Summary shared={seen.current[at]} />}
            <Names host={host} seats={activity.tables?.[at] ?? []} shared={seen.current[at]} />
          </li>
        ))}
      </ul>
    </div>
  );
}

import { useState } from "preact/hooks";
import type { RosterRow } from "../../connection/messages";
import type { Room } from "../../connection/room";
import { toast } from "../../ui/Announcer";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { act } from "../act";
import { SeatButton } from "./SeatButton";
import { useSeatDialog } from "./SeatDialog";
import { t } from "./words";

const mostShown = 40;
const searchFrom = 12;

interface RosterProps {
  room: Room;
  rows: RosterRow[];
}

function Restore({ room, row: { seat, name } }: { room: Room; row: RosterRow }) {
  async function restore() {
    if (await act(room, { type: "restore", seat })) toast(t().seat.restored(name));
  }
  return (
    <Button icon="undo" aria-label={t().seat.restoreName(name)} onClick={restore}>
      {t().seat.restore}
    </Button>
  );
}

/** Names that each open what the host can do about them. A crowd shows its newest. */
export function Roster({ room, rows, empty = t().roster.empty }: RosterProps & { empty?: string }) {
  const { choose, dialog } = useSeatDialog(room);
  return (
    <>
      {rows.length === 0 && <p class="roster-empty soft">{empty}</p>}
      <ul class="roster">
        {rows.slice(-mostShown).map((row) => (
          <li key={row.seat}>
            <SeatButton row={row} onClick={() => choose(row.seat)} />
            {row.removed && <Restore room={room} row={row} />}
          </li>
        ))}
        {rows.length > mostShown && <li class="soft">{t().roster.more(rows.length - mostShown)}</li>}
      </ul>
      {dialog}
    </>
  );
}

/** Text as it is searched: without accents or capitals. */
export const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** Every seat, with the removed ones last, where a crowd cannot hide them. */
export function SearchableRoster({ room, rows }: RosterProps) {
  const [search, setSearch] = useState("");
  const found = rows
    .filter(({ name }) => plain(name).includes(plain(search)))
    .sort((a, b) => Number(a.removed) - Number(b.removed));
  return (
    <>
      {rows.length >= searchFrom && (
        <Field type="search" label={t().roster.search} value={search} onValue={setSearch} />
      )}
      <Roster room={room} rows={found} empty={search ? t().roster.noMatch : undefined} />
    </>
  );
}

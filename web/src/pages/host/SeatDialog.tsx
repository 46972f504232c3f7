import { useState } from "preact/hooks";
import type { RoomCommand, RosterRow } from "../../connection/messages";
import type { Room } from "../../connection/room";
import { explain } from "../../i18n/problems";
import { toast } from "../../ui/Announcer";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Alert, Field } from "../../ui/Field";
import { useTask } from "../../ui/hooks";
import { insist } from "../act";
import { RemovalWarning } from "./Results";
import { t } from "./words";

interface SeatDialogProps {
  room: Room;
  row: RosterRow;
  onClose(): void;
}

/** What a host can do about one player. */
function SeatDialog({ room, row, onClose }: SeatDialogProps) {
  const words = t().seat;
  const { seat } = row;
  const [name, setName] = useState(row.name);
  const { run, busy, problem } = useTask();
  const isOwn = seat === room.you.value.seat;
  // In a group's room, names and the way in are the group's.
  const { group } = room.info.value;

  const send = (command: RoomCommand, done: string) =>
    run(async () => {
      await insist(room, command);
      onClose();
      toast(done);
    });

  function rename(event: Event) {
    event.preventDefault();
    send({ type: "rename", seat, name }, words.renamed(name));
  }

  return (
    <Dialog title={row.name} onClose={onClose}>
      {!group && (
        <form class="field-with-button" onSubmit={rename}>
          <Field
            label={words.name}
            value={name}
            onValue={setName}
            autocomplete="off"
            autoCorrect="off"
            spellcheck={false}
          />
          <Button type="submit" icon="edit" busy={busy}>
            {words.rename}
          </Button>
        </form>
      )}
      <Alert>{problem && explain(problem)}</Alert>
      {!isOwn && !row.removed && (
        <div class="seat-actions">
          {group ? (
            <p>{words.freeInGroup}</p>
          ) : (
            <>
              <Button icon="key" onClick={() => send({ type: "free", seat }, words.freed(row.name))}>
                {words.free}
              </Button>
              <p class="field-hint">{words.freeHelp}</p>
            </>
          )}
          <Button
            kind="danger"
            icon="door"
            onClick={() => send({ type: "remove", seat }, words.removed(row.name))}
          >
            {words.remove}
          </Button>
          <p class="field-hint">{words.removeHelp}</p>
          <RemovalWarning room={room} />
        </div>
      )}
    </Dialog>
  );
}

/** For a list of names: `choose(seat)` opens that player's dialog, wherever `dialog` is drawn. */
export function useSeatDialog(room: Room) {
  const [chosen, choose] = useState<number | null>(null);
  const row = room.host.value?.seats.find(({ seat }) => seat === chosen);
  return { choose, dialog: row && <SeatDialog room={room} row={row} onClose={() => choose(null)} /> };
}

import { useState } from "preact/hooks";
import type { RosterRow } from "../../../connection/messages";
import { act, insist } from "../../../pages/act";
import { t as seats } from "../../../pages/host/words";
import { toast } from "../../../ui/Announcer";
import { Button, LinkButton } from "../../../ui/Button";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { cardAddress, type GroupProps, isWaiting } from "../group";
import { icons } from "../icons";
import { Rename } from "../parts";
import { eraseMember } from "../requests";
import { t } from "../words";

type MemberProps = GroupProps & { row: RosterRow; onClose(): void };

function Erase({ room, row: { seat, name }, onClose }: MemberProps) {
  const words = t().member.erase;
  async function erase() {
    await eraseMember(room, seat);
    toast(words.done(name));
  }
  return (
    <Confirm title={words.title(name)} yes={words.yes} danger onYes={erase} onClose={onClose}>
      <p>{words.text}</p>
      <p class="soft">{words.instead}</p>
    </Confirm>
  );
}

function freeWords({ pictures, has_register }: GroupProps["shared"]) {
  const { newPictures, newCard, newDevice } = t().member;
  if (pictures) return newPictures;
  return has_register ? newCard : newDevice;
}

function Free({ room, shared, row: { seat, name }, onClose }: MemberProps) {
  const words = freeWords(shared);
  async function free() {
    await insist(room, { type: "free", seat });
    onClose();
    toast(words.done(name));
  }
  return (
    <Confirm title={name} yes={words.open} onYes={free} onClose={onClose}>
      <p>{words.help}</p>
    </Confirm>
  );
}

function MemberDialog(props: MemberProps) {
  const { room, shared, host, row, onClose } = props;
  const { seat, name, removed } = row;
  const words = t().member;
  const [asking, ask] = useState<"free" | "erase" | null>(null);

  function finish(said: string) {
    onClose();
    toast(said);
  }
  async function send(type: "remove" | "restore" | "clear_wait", said: string) {
    if (await act(room, { type, seat })) finish(said);
  }
  async function rename(typed: string) {
    await insist(room, { type: "rename", seat, name: typed });
    finish(seats().seat.renamed(typed));
  }

  return (
    <Dialog title={name} onClose={onClose}>
      <Rename label={seats().seat.name} name={name} onRename={rename} />
      <div class="host-actions">
        {isWaiting(host, seat, room.now()) && (
          <>
            <Button kind="primary" icon={icons.clock} onClick={() => send("clear_wait", words.cleared(name))}>
              {words.clearWait}
            </Button>
            <p>{words.waits(name)}</p>
          </>
        )}
        {!removed && shared.has_register && (
          <>
            <LinkButton icon="print" href={cardAddress(room.code, seat)}>
              {words.card}
            </LinkButton>
            <p>{words.cardHelp}</p>
          </>
        )}
        {removed ? (
          <Button icon="undo" onClick={() => send("restore", words.restored(name))}>
            {seats().seat.restore}
          </Button>
        ) : (
          <>
            <Button icon="key" onClick={() => ask("free")}>
              {freeWords(shared).open}
            </Button>
            <p>{freeWords(shared).when}</p>
            <Button icon="door" onClick={() => send("remove", words.removed(name))}>
              {seats().seat.remove}
            </Button>
          </>
        )}
        <p>{removed ? words.restoreHelp : words.removeHelp}</p>
        <Button kind="danger" icon="trash" onClick={() => ask("erase")}>
          {words.erase.open}
        </Button>
        <p>{words.erase.help}</p>
      </div>
      {asking === "free" && <Free {...props} onClose={() => ask(null)} />}
      {asking === "erase" && <Erase {...props} onClose={() => ask(null)} />}
    </Dialog>
  );
}

/** For a list of names: `choose(seat)` opens that member's dialog, wherever `dialog` is drawn. */
export function useMemberDialog(props: GroupProps) {
  const [chosen, choose] = useState<number | null>(null);
  const row = props.host.seats.find(({ seat }) => seat === chosen);
  return { choose, dialog: row && <MemberDialog {...props} row={row} onClose={() => choose(null)} /> };
}

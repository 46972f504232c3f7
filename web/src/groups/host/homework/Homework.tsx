import { useState } from "preact/hooks";
import { language } from "../../../i18n/language";
import { toast } from "../../../ui/Announcer";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { byName } from "../../by-name";
import { dayOf } from "../../dates";
import type { SetAssignment } from "../../messages";
import type { GroupProps } from "../group";
import { icons } from "../icons";
import { NetworkNote } from "../NetworkNote";
import { Empty, Heading, useFirst } from "../parts";
import { cardOf } from "../plans";
import { withdraw } from "../requests";
import { t } from "../words";
import { NewHomework } from "./NewHomework";

const piecesAtFirst = 12;

type PieceProps = GroupProps & { piece: SetAssignment };

function WhoHasDone({ host, piece: { members, times } }: PieceProps) {
  const words = t().homework;
  const names = new Map(host.seats.map(({ seat, name }) => [seat, name]));
  return (
    <ul class="host-columns host-progress">
      {byName(members.map((member) => ({ ...member, name: names.get(member.seat) ?? "" }))).map(
        ({ seat, name, done, late }) => (
          <li key={seat} data-done={done >= times}>
            <bdi>{name}</bdi>{" "}
            {late && (
              <span class="host-tag" data-tone="bad">
                {words.late}
              </span>
            )}{" "}
            <span>
              {done >= times && <Icon name="check" />}
              {done === 0 ? words.notBegun : words.done(Math.min(done, times), times)}
            </span>
          </li>
        ),
      )}
    </ul>
  );
}

function Withdraw({ room, piece: { id, title } }: PieceProps) {
  const words = t().homework.withdraw;
  const [asking, setAsking] = useState(false);
  async function takeBack() {
    await withdraw(room, id);
    toast(words.done(title));
  }
  return (
    <>
      <Button kind="quiet" icon="trash" aria-label={words.named(title)} onClick={() => setAsking(true)}>
        {words.open}
      </Button>
      {asking && (
        <Confirm
          title={words.title(title)}
          yes={words.yes}
          danger
          onYes={takeBack}
          onClose={() => setAsking(false)}
        >
          <p>{words.text}</p>
        </Confirm>
      )}
    </>
  );
}

/** Names are shown only when asked for, since this page may be on the projector. */
function Piece(props: PieceProps) {
  const { room, shared, piece } = props;
  const { title, game, due, times, members } = piece;
  const words = t().homework;
  const [isOpen, setOpen] = useState(false);
  const card = cardOf(game);
  const finished = members.filter(({ done }) => done >= times).length;
  const begun = members.filter(({ done }) => done > 0).length - finished;
  const when = due !== null && (due < room.now() ? words.wasDue : words.due)(dayOf(due, shared.time_zone));
  const share = (count: number) => ({ width: `${(100 * count) / Math.max(1, members.length)}%` });

  return (
    <li class="panel host-piece">
      <div>
        <img src={card?.art} alt="" width={320} height={200} />
        <div>
          <h3 dir="auto">{title}</h3>
          <p class="soft">
            {[card?.name[language.value], words.times(times), when].filter(Boolean).join(" · ")}
          </p>
        </div>
        <div>
          <p>{words.summary(finished, members.length, begun)}</p>
          <div class="host-bar">
            <i style={share(finished)} />
            <i style={share(begun)} />
          </div>
        </div>
        <div class="row">
          <Button icon="people" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {words.who}
          </Button>
          <Withdraw {...props} />
        </div>
      </div>
      {isOpen && <WhoHasDone {...props} />}
    </li>
  );
}

export function Homework(props: GroupProps) {
  const { room, host } = props;
  const words = t().homework;
  const [isSetting, setSetting] = useState(false);
  const { shown, showAll } = useFirst([...host.assignments].reverse(), piecesAtFirst);
  return (
    <>
      <Heading title={t().tabs.homework}>
        <Button kind="primary" icon="plus" onClick={() => setSetting(true)}>
          {words.add}
        </Button>
      </Heading>
      <NetworkNote room={room} about="homework" />
      {shown.length === 0 && (
        <div class="panel">
          <Empty icon={icons.homework} text={words.none} />
        </div>
      )}
      <ul class="stack">
        {shown.map((piece) => (
          <Piece key={piece.id} {...props} piece={piece} />
        ))}
      </ul>
      {showAll}
      {isSetting && <NewHomework {...props} onClose={() => setSetting(false)} />}
    </>
  );
}

import { useState } from "preact/hooks";
import type { RosterRow } from "../../../connection/messages";
import { plain } from "../../../pages/host/Roster";
import { t as seats } from "../../../pages/host/words";
import { Button, LinkButton } from "../../../ui/Button";
import { Field } from "../../../ui/Field";
import { useNow } from "../../../ui/hooks";
import { Icon } from "../../../ui/Icon";
import { byName } from "../../by-name";
import { type GroupProps, isWaiting, tabAddress, wordsFor } from "../group";
import { Empty, Heading, useFirst } from "../parts";
import { t } from "../words";
import { AddMembers } from "./AddMembers";
import { useMemberDialog } from "./MemberDialog";

const rowsAtFirst = 120;
const searchFrom = 40;

function Rows({ rows, choose, room, host }: GroupProps & { rows: RosterRow[]; choose(seat: number): void }) {
  const now = useNow(room, 5000);
  const { shown, showAll } = useFirst(rows, rowsAtFirst);
  const stateOf = ({ seat, online }: RosterRow) =>
    isWaiting(host, seat, now) ? "waiting" : online && "here";
  return (
    <>
      <ul class="host-columns">
        {shown.map((row) => {
          const state = !row.removed && stateOf(row);
          return (
            <li key={row.seat}>
              <button type="button" class="host-member" onClick={() => choose(row.seat)}>
                <bdi>{row.name}</bdi>{" "}
                {state && (
                  <span class="host-tag" data-tone={state === "here" ? "good" : "bad"}>
                    {t().members[state]}
                  </span>
                )}
                <Icon name="edit" />
              </button>
            </li>
          );
        })}
      </ul>
      {showAll}
    </>
  );
}

export function Members(props: GroupProps) {
  const { room, shared, host } = props;
  const words = t().members;
  const [search, setSearch] = useState("");
  const [isAdding, setAdding] = useState(false);
  const { choose, dialog } = useMemberDialog(props);
  const count = host.seats.filter(({ removed }) => !removed).length;
  const maySearch = host.seats.length >= searchFrom;
  const found = byName(host.seats.filter(({ name }) => !maySearch || plain(name).includes(plain(search))));
  const removed = found.filter((row) => row.removed);

  return (
    <>
      <Heading title={wordsFor(shared).count(count)}>
        {shared.has_register && count > 0 && (
          <LinkButton icon="print" href={tabAddress(room.code, "cards")}>
            {t().cards.title}
          </LinkButton>
        )}
        {shared.has_register && (
          <Button kind="primary" icon="plus" onClick={() => setAdding(true)}>
            {words.add}
          </Button>
        )}
      </Heading>
      <section class="panel stack">
        {maySearch && (
          <Field type="search" label={seats().roster.search} value={search} onValue={setSearch} />
        )}
        {count === 0 && <Empty icon="people" text={wordsFor(shared).nobody} />}
        {count > 0 && found.length === 0 && <p class="soft">{seats().roster.noMatch}</p>}
        <Rows {...props} rows={found.filter((row) => !row.removed)} choose={choose} />
      </section>
      {removed.length > 0 && (
        <section class="panel stack">
          <h3>{words.removed}</h3>
          <Rows {...props} rows={removed} choose={choose} />
        </section>
      )}
      {dialog}
      {isAdding && <AddMembers {...props} onClose={() => setAdding(false)} />}
    </>
  );
}

import { useState } from "preact/hooks";
import { toast } from "../../../ui/Announcer";
import { Button, IconButton } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { dayOf } from "../../dates";
import type { ListSummary } from "../../messages";
import type { GroupProps } from "../group";
import { icons } from "../icons";
import { Empty, Heading } from "../parts";
import { deleteList } from "../requests";
import { t } from "../words";
import { newestFirst } from "./ListChoice";
import { ListDialog } from "./ListDialog";

export function Lists(props: GroupProps) {
  const { room, shared, host } = props;
  const words = t().lists;
  const [editing, edit] = useState<{ old?: ListSummary } | null>(null);
  const [doomed, doom] = useState<ListSummary | null>(null);

  async function erase({ id, title }: ListSummary) {
    await deleteList(room, id);
    doom(null);
    toast(words.deleted(title));
  }

  return (
    <>
      <Heading title={t().tabs.lists}>
        <Button kind="primary" icon="plus" onClick={() => edit({})}>
          {words.add}
        </Button>
      </Heading>
      <section class="panel">
        {host.lists.length === 0 && <Empty icon={icons.lists} text={words.none} />}
        <ul class="host-rows">
          {newestFirst(host.lists).map((list) => (
            <li key={list.id}>
              <div>
                <h3 dir="auto">{list.title}</h3>
                <p class="soft">{`${words.count(list.count)} · ${dayOf(list.saved_at, shared.time_zone)}`}</p>
              </div>
              <Button
                icon="edit"
                aria-label={words.openNamed(list.title)}
                onClick={() => edit({ old: list })}
              >
                {words.open}
              </Button>
              <IconButton icon="trash" label={words.deleteNamed(list.title)} onClick={() => doom(list)} />
            </li>
          ))}
        </ul>
      </section>
      {editing && <ListDialog {...props} old={editing.old} onClose={() => edit(null)} />}
      {doomed && (
        <Confirm
          title={words.deleteTitle(doomed.title)}
          yes={words.deleteYes}
          danger
          onYes={() => erase(doomed)}
          onClose={() => doom(null)}
        >
          <p>{words.keptAsSet}</p>
        </Confirm>
      )}
    </>
  );
}

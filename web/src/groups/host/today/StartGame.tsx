import { useState } from "preact/hooks";
import { language } from "../../../i18n/language";
import { explain } from "../../../i18n/problems";
import { roomAddress } from "../../../pages/host-room";
import { navigate } from "../../../pages/router";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Alert } from "../../../ui/Field";
import { useTask } from "../../../ui/hooks";
import type { GroupProps } from "../group";
import { chooseList, ListChoice } from "../lists/ListChoice";
import type { Planned } from "../plans";
import { startActivity } from "../requests";
import { t } from "../words";

/** The second of the two taps: all is filled in, and Start has the focus. */
export function StartGame({ game, onClose, ...props }: GroupProps & { game: Planned; onClose(): void }) {
  const { room, shared } = props;
  const { card, plans } = game;
  const form = plans.activity;
  const [asked, setAsked] = useState<string>();
  const { run, busy, problem } = useTask();
  const { id, list } = chooseList(form, props, asked);
  const isParty = shared.kind === "party";

  async function start() {
    await startActivity(room, { game: card.id, list: id, options: form.read?.(list, isParty).options });
    onClose();
    navigate(roomAddress(room.code));
  }

  return (
    <Dialog title={card.name[language.value]} onClose={onClose}>
      <div class="host-blurb">
        <img src={card.art} alt="" width={320} height={200} />
        <p>
          {card.blurb[language.value]} <strong>{card.players[language.value]}</strong>
        </p>
      </div>
      {form.list && <ListChoice {...props} form={form} value={id} onChange={setAsked} />}
      {form.Fields && <form.Fields list={list} isParty={isParty} />}
      <p class="field-hint">{shared.activity ? t().today.replaces : t().today.follows}</p>
      <Alert>{problem && explain(problem, plans.problems())}</Alert>
      <Button kind="primary" icon="play" big busy={busy} autofocus onClick={() => run(start)}>
        {t().today.start}
      </Button>
    </Dialog>
  );
}

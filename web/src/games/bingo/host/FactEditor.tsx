import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatList } from "../../../i18n/language";
import { ItemEditor, ownersOf } from "../../../lists";
import { act } from "../../../pages/act";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Switch } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import type { HostProps } from "../../game";
import { mayBeCutShort } from "../fit";
import type { Messages } from "../messages";
import { t } from "./words";

function Curtain({ onLift }: { onLift(): void }) {
  const words = t().reading;
  return (
    <div class="bingo-curtain stack">
      <Icon name="projector" />
      <h3>{words.warning}</h3>
      <p>{words.advice}</p>
      <Button kind="primary" icon="eye" onClick={onLift}>
        {words.show}
      </Button>
    </div>
  );
}

function WaitingFacts({ room, host, withOwners }: HostProps<Messages> & { withOwners: boolean }) {
  const words = t().reading;
  const waiting = host.items
    .map((item, index) => ({ ...item, index }))
    .filter(({ index }) => host.waiting.includes(index));
  if (waiting.length === 0) return null;
  return (
    <section class="callout stack">
      <div>
        <h3>{words.late}</h3>
        <p class="field-hint">{words.lateHint}</p>
      </div>
      {waiting.map(({ index, ...item }) => (
        <fieldset key={index} class="bingo-waiting row" aria-label={item.text}>
          <p>
            <bdi>{item.text}</bdi>
            {withOwners && <bdi class="field-hint">{formatList(ownersOf(item))}</bdi>}
          </p>
          <Button icon="check" onClick={() => act(room, { type: "add_item", text: item.text })}>
            {words.letIn}
          </Button>
          <Button kind="quiet" onClick={() => act(room, { type: "withdraw_item", index })}>
            {words.turnDown}
          </Button>
        </fieldset>
      ))}
    </section>
  );
}

function Facts(props: HostProps<Messages>) {
  const { room, shared, host } = props;
  const words = t().tools;
  const [withOwners, setWithOwners] = useState(shared.revealed || shared.collect);
  const hint = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The button that lifted the curtain has gone with the focus.
    if (shared.collect) hint.current?.focus();
  }, []);
  // The editor leaves out a blank, and these are listed above it.
  const items = host.items.map((item, index) =>
    host.waiting.includes(index) ? { ...item, text: "" } : item,
  );
  return (
    <>
      <div class="field-hint" ref={hint} tabIndex={-1}>
        {shared.phase === "collecting" ? t().reading.hint : words.factsHint}
      </div>
      {host.items.some(({ owner }) => owner) && (
        <Switch
          label={words.showOwners}
          hint={words.mindTheProjector}
          on={withOwners}
          onChange={setWithOwners}
        />
      )}
      <WaitingFacts {...props} withOwners={withOwners} />
      <ItemEditor
        room={room}
        items={items}
        addLabel={words.addFact}
        count={t().facts}
        warn={(text) => mayBeCutShort(text, shared.size) && t().cutShort}
        withOwners={withOwners}
        asksOwner
      />
    </>
  );
}

/** This may be on the projector. What guests wrote, and whose any fact is, stay hidden until the host asks. */
export function FactEditor({ onClose, ...props }: HostProps<Messages> & { onClose(): void }) {
  const { collect } = props.shared;
  const [isShown, setShown] = useState(!collect);
  return (
    <Dialog title={collect ? t().reading.title : t().tools.facts} wide={isShown} onClose={onClose}>
      {isShown ? <Facts {...props} /> : <Curtain onLift={() => setShown(true)} />}
    </Dialog>
  );
}

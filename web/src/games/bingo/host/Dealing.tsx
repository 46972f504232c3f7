import { explain } from "../../../i18n/problems";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Alert } from "../../../ui/Field";
import { useTask } from "../../../ui/hooks";
import type { HostProps } from "../../game";
import type { Deal, Messages } from "../messages";
import { sizes } from "./SizeChoice";
import { countInPlay } from "./Writers";
import { t } from "./words";

/** Asks before the deal, and offers a way on when the facts or the guests are too few for the card. */
export function Dealing({ room, shared, host, onClose }: HostProps<Messages> & { onClose(): void }) {
  const words = t().deal;
  const { run, busy, problem, setProblem } = useTask();
  const facts = countInPlay(host);
  const guests = host.players.length;
  const silent = host.players.filter(({ offers }) => offers === 0).length;
  const lacksFacts = (size: number) => facts < size ** 2;
  const lacksGuests = (size: number) => shared.needs_names && guests <= size;
  const isShort = lacksFacts(shared.size);
  const suits = (size: number) => !lacksFacts(size) && (isShort || !lacksGuests(size));
  const smaller = !suits(shared.size) && sizes.filter((size) => size < shared.size && suits(size)).pop();

  const deal = (how: Omit<Deal, "type">) =>
    run(async () => setProblem((await room.send({ type: "deal", ...how })).error ?? null));

  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{isShort ? t().setup.tooFew(facts, shared.size) : words.ready(facts, guests)}</p>
      {silent > 0 && <p>{words.writing(silent)}</p>}
      {lacksGuests(shared.size) && <p class="callout">{words.tooFewGuests(shared.size)}</p>}
      <p class="field-hint">{words.late}</p>
      <Alert>{problem && explain(problem)}</Alert>
      <div class="row dialog-actions">
        <Button onClick={onClose}>{words.wait}</Button>
        {smaller && (
          <Button busy={busy} onClick={() => deal({ size: smaller })}>
            {words.smaller(smaller)}
          </Button>
        )}
        <Button kind="primary" busy={busy} autofocus onClick={() => deal({ fill: isShort })}>
          {isShort ? words.fill : words.now}
        </Button>
      </div>
    </Dialog>
  );
}

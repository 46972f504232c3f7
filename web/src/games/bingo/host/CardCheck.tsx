import { useId, useRef, useState } from "preact/hooks";
import { explain } from "../../../i18n/problems";
import { Dialog } from "../../../ui/Dialog";
import { Alert } from "../../../ui/Field";
import { useLoaded } from "../../../ui/hooks";
import { Waiting } from "../../../ui/Notice";
import type { HostProps } from "../../game";
import { Board } from "../Board";
import { readableCells } from "../facts";
import type { Messages, NamedCard, Progress } from "../messages";
import { t } from "./words";

function PlayersCard({ room, shared, player }: HostProps<Messages> & { player: Progress }) {
  const { value, problem } = useLoaded(
    () => room.query<NamedCard>({ type: "card", seat: player.seat }),
    `${player.marked} ${player.bingo} ${shared.revealed}`,
  );
  // The card stays up while a fresher one is fetched.
  const shown = useRef(value);
  shown.current = value ?? shown.current;
  const card = shown.current;
  if (!card) return problem ? <Alert>{explain(problem)}</Alert> : <Waiting />;
  const { length } = card.lines;
  return (
    <>
      <p class="bingo-progress" data-won={length > 0} role="status">
        {length > 0 ? t().check.lines(length) : t().check.noLine}
      </p>
      <Board size={shared.size} cells={readableCells(card.cells, shared)} lines={card.lines} />
    </>
  );
}

/** Any player's card as it stands, starting with that of `seat`. */
export function CardCheck(props: HostProps<Messages> & { seat?: number; onClose(): void }) {
  const words = t().check;
  const id = useId();
  const players = [...props.host.players].sort((a, b) => a.name.localeCompare(b.name));
  const [seat, setSeat] = useState(props.seat ?? props.shared.winners[0]?.seat ?? players[0]?.seat);
  const player = players.find((other) => other.seat === seat) ?? players[0];

  return (
    <Dialog title={t().tools.check} class="bingo-check" wide onClose={props.onClose}>
      {player ? (
        <>
          <div class="field">
            <label class="sr-only" for={id}>
              {words.player}
            </label>
            <select
              id={id}
              class="input"
              value={player.seat}
              onChange={({ currentTarget }) => setSeat(Number(currentTarget.value))}
            >
              {players.map(({ seat, name, marked, bingo }) => (
                <option key={seat} value={seat}>
                  {words.row(name, marked, bingo)}
                </option>
              ))}
            </select>
          </div>
          <PlayersCard key={player.seat} {...props} player={player} />
        </>
      ) : (
        <p class="soft">{words.nobody}</p>
      )}
    </Dialog>
  );
}

import { useRef, useState } from "preact/hooks";
import { explain } from "../../../i18n/problems";
import { Dialog } from "../../../ui/Dialog";
import { Dropdown } from "../../../ui/Dropdown";
import { Alert } from "../../../ui/Field";
import { useLoaded } from "../../../ui/hooks";
import { Waiting } from "../../../ui/Notice";
import type { HostProps } from "../../game";
import { Board } from "../Board";
import { readableCells } from "../facts";
import type { Messages, NamedCard, Progress } from "../messages";
import { t } from "./words";

function PlayersCard({ room, shared, host, player }: HostProps<Messages> & { player: Progress }) {
  const { value, problem } = useLoaded(
    () => room.query<NamedCard>({ type: "card", seat: player.seat }),
    JSON.stringify([player.changes, shared.revealed, host.items]),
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
  const players = [...props.host.players].sort((a, b) => a.name.localeCompare(b.name));
  const [seat, setSeat] = useState(props.seat ?? props.shared.winners[0]?.seat ?? players[0]?.seat);
  const player = players.find((other) => other.seat === seat) ?? players[0];

  return (
    <Dialog title={t().tools.check} class="bingo-check" wide onClose={props.onClose}>
      {player ? (
        <>
          <Dropdown
            label={words.player}
            hidesLabel
            options={players.map(({ name, marked, bingo }) => words.row(name, marked, bingo))}
            chosen={players.indexOf(player)}
            onChoose={(index) => setSeat(players[index]?.seat)}
          />
          <PlayersCard key={player.seat} {...props} player={player} />
        </>
      ) : (
        <p class="soft">{words.nobody}</p>
      )}
    </Dialog>
  );
}

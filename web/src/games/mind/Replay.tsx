import { useState } from "preact/hooks";
import { explain } from "../../i18n/problems";
import { t as common } from "../../i18n/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Alert } from "../../ui/Field";
import { useLoaded } from "../../ui/hooks";
import { CardRow } from "./Cards";
import type { GameRecord, MovedCard, NumberedMove, Slot } from "./messages";
import { type WhoIs, whoIs } from "./names";
import type { TableProps } from "./props";
import { Supplies } from "./Supplies";
import { cardsInWords } from "./story";
import { t } from "./words";

const inSlot = (cards: MovedCard[], wanted: Slot) => cards.filter(({ slot }) => slot === wanted);

/** Where each card of a move's level is, once that move is made, in the order that they came there. */
function cardsAfter(moves: NumberedMove[], { move, level }: NumberedMove): MovedCard[] {
  const moved = moves
    .filter((each) => each.level === level && each.move <= move)
    .flatMap(({ cards }) => cards);
  const latest = new Map(moved.map((each) => [each.card, each]));
  return moved.filter((each) => latest.get(each.card) === each);
}

function caption({ event, cards }: NumberedMove, who: WhoIs, blind?: boolean): string {
  const moved = cardsInWords({ laid: inSlot(cards, "inGame"), discarded: inSlot(cards, "graveyard") }, who);
  if (blind && event === "mistake") return `${t().blind.disorder} ${moved}`;
  return `${event === "played" ? "" : t().events[event](null)} ${moved}`.trim();
}

function Steps({ game, you, mostLives }: { game: GameRecord; you: number | null; mostLives: number }) {
  const words = t().replay;
  const [place, setPlace] = useState(0);
  const { moves, players } = game;
  const move = moves[place];
  if (!move) return null;

  const who = whoIs(players, you);
  const cards = cardsAfter(moves, move);
  const rows = [
    ...players.map(({ seat }) => ({
      label: who({ seat }) ?? t().you,
      shown: inSlot(cards, "hand").filter((each) => each.seat === seat),
    })),
    { label: t().pile, shown: inSlot(cards, "inGame") },
    { label: t().discards, shown: inSlot(cards, "graveyard") },
  ];
  const lookOf = (value: number) => {
    if (inSlot(cards, "graveyard").some(({ card }) => card === value)) return "lost";
    return inSlot(move.cards, "inGame").some(({ card }) => card === value) ? "lit" : undefined;
  };
  const goTo = (to: number) => setPlace(Math.min(moves.length - 1, Math.max(0, to)));

  return (
    <>
      <div class="mind-status">
        <h3 class="mind-title">{t().level(move.level)}</h3>
        <Supplies lives={move.lives} mostLives={mostLives} shurikens={move.shurikens} />
      </div>
      <div class="mind-replay-controls">
        <Button
          icon="back"
          aria-label={words.back}
          aria-disabled={place === 0}
          onClick={() => goTo(place - 1)}
        />
        <input
          type="range"
          min={1}
          max={moves.length}
          value={move.move}
          aria-label={words.move}
          aria-valuetext={words.position(move.move, moves.length, move.level)}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber - 1)}
        />
        <Button
          kind="primary"
          icon="next"
          aria-label={words.next}
          aria-disabled={place === moves.length - 1}
          onClick={() => goTo(place + 1)}
        />
      </div>
      <p class="mind-replay-caption" aria-live="polite">
        {caption(move, who, game.blind)}
      </p>
      <dl class="mind-replay-rows">
        {rows.map(({ label, shown }, row) => (
          <div key={row} data-hand={row < players.length}>
            <dt class="mind-name">{label}</dt>
            <dd>
              <CardRow label={label} values={shown.map(({ card }) => card)} lookOf={lookOf} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** The last game, move by move, with every hand open. */
export function Replay({ room, shared, onClose }: TableProps & { onClose(): void }) {
  const { value: game, problem } = useLoaded(() => room.query<GameRecord>({ type: "replay" }), room);
  return (
    <Dialog title={t().replay.title} class="mind-replay" wide onClose={onClose}>
      {game ? (
        <Steps game={game} you={room.you.value.seat} mostLives={shared.most_lives} />
      ) : (
        !problem && <p>{common().loading}</p>
      )}
      <Alert>{problem && explain(problem)}</Alert>
    </Dialog>
  );
}

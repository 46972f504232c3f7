import type { ButtonHTMLAttributes } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { toast } from "../../ui/Announcer";
import { Icon, type IconName } from "../../ui/Icon";
import { pause, shuriken, tremble } from "./art/icons";
import { Card, CardRow } from "./Cards";
import { useKeys } from "./keys";
import type { PlayerView } from "./messages";
import type { TableProps } from "./props";
import { t } from "./words";

const longInTheAirMs = 1000;

type ActionProps = ButtonHTMLAttributes<HTMLButtonElement> & { symbol: IconName; usable: boolean };

function Action({ symbol, usable, children, ...rest }: ActionProps) {
  // A mouse leaves the focus on the card, where Space plays it.
  const keepFocus = (event: Event) => event.preventDefault();
  return (
    <button type="button" class="mind-action" aria-disabled={!usable} onMouseDown={keepFocus} {...rest}>
      <Icon name={symbol} />
      {children}
    </button>
  );
}

function useHesitation(room: TableProps["room"], me: PlayerView, allowed: boolean) {
  const asked = room.pending.value.flatMap((sent) => (sent.type === "hesitate" ? sent.on : [])).pop();
  const lifted = useRef(false);
  function set(on: boolean) {
    if (allowed && (on || lifted.current)) room.send({ type: "hesitate", on });
    lifted.current = on && allowed;
  }
  // A key that is let go in another window is never heard of.
  useEffect(() => {
    const letGo = () => set(false);
    addEventListener("blur", letGo);
    return () => removeEventListener("blur", letGo);
  }, [allowed]);
  return { on: allowed && (asked ?? me.hesitating), set };
}

/** A card that a bad link held up has seemed to be on the pile, so its return needs a word. */
async function playCard(room: TableProps["room"], card: number, run: number) {
  const tappedAt = performance.now();
  const { error } = await room.send({ type: "play", card, run });
  const wasHeldUp =
    performance.now() - tappedAt > longInTheAirMs || room.shared.peek().last?.event === "dropped";
  if (error && wasHeldUp) toast(t().notPlayed(card));
}

// A command that arrives just after play has stopped is refused. The screen already says why.
export function Hand({ room, shared, me, cards }: TableProps & { me: PlayerView; cards: number[] }) {
  const [lowest, ...rest] = cards;
  const stopping = room.pending.value.some(({ type }) => type === "stop" || type === "shuriken");
  const live = shared.phase === "playing" && room.online.value && !stopping;
  const canPlay = live && lowest !== undefined;
  const canAsk = live && shared.shurikens > 0;

  const hesitation = useHesitation(room, me, canPlay);
  const play = () => canPlay && playCard(room, lowest, shared.run);
  const stop = () => live && room.send({ type: "stop" });
  const letGo = () => hesitation.set(false);
  useKeys(shared.phase === "playing", { play, stop, hesitate: hesitation.set });

  return (
    <section class="mind-hand" aria-label={t().yourHand}>
      <button
        type="button"
        class="mind-play"
        aria-label={lowest === undefined ? t().noCards : t().play(lowest)}
        aria-disabled={!canPlay}
        aria-keyshortcuts="Space"
        data-leads={shared.phase === "playing"}
        data-hesitating={hesitation.on}
        onClick={play}
      >
        {lowest === undefined ? <span class="mind-slot" /> : <Card key={lowest} value={lowest} look="lit" />}
      </button>
      <Action
        symbol={tremble}
        usable={canPlay}
        aria-pressed={hesitation.on}
        aria-keyshortcuts="H"
        data-repeats
        onPointerDown={() => hesitation.set(true)}
        onPointerUp={letGo}
        onPointerLeave={letGo}
        onContextMenu={(event) => event.preventDefault()}
        // A finger holds the button down. A keyboard or a screen reader switches it.
        onClick={({ detail }) => detail === 0 && hesitation.set(!hesitation.on)}
      >
        {t().hesitate}
      </Action>
      <div class="mind-calls">
        <Action symbol={pause} usable={live} aria-keyshortcuts="S" onClick={stop}>
          {t().stop}
        </Action>
        <Action
          symbol={shuriken}
          usable={canAsk}
          onClick={() => canAsk && room.send({ type: "shuriken", agree: true })}
        >
          {t().shuriken}
        </Action>
      </div>
      <CardRow class="mind-rest" label={t().otherCards} values={rest} />
    </section>
  );
}

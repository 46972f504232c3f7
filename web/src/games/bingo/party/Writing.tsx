import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { backgroundUrl } from "../../../connection/api";
import { act } from "../../../pages/act";
import { announce } from "../../../ui/Announcer";
import { Button, IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import type { PlayerProps } from "../../game";
import type { Messages } from "../messages";
import { NotYou } from "../NotYou";
import { Balls, Picture } from "../Scenery";
import { t as guest } from "../words";
import { OfferForm } from "./OfferForm";
import { t } from "./words";

const mostOffers = 3;

function Offers({ offers, onRetract }: { offers: string[]; onRetract?(index: number): void }) {
  if (offers.length === 0) return null;
  return (
    <ul class="bingo-offers" aria-label={t().yours}>
      {offers.map((fact, index) => (
        <li key={fact}>
          <bdi>{fact}</bdi>
          {onRetract && (
            <IconButton icon="trash" label={t().retract(fact)} onClick={() => onRetract(index)} />
          )}
        </li>
      ))}
    </ul>
  );
}

/** A guest's screen until the cards are dealt. */
export function Writing({ room, shared, seat }: PlayerProps<Messages>) {
  const info = room.info.value;
  const { length } = seat.offers;
  const status = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The form, or the button of a fact that was taken back, has gone with the focus.
    if (length > 0 && document.activeElement === document.body)
      status.current?.focus({ preventScroll: true });
  }, [length]);

  async function retract(index: number) {
    // The indexes are about to change.
    if (room.pending.value.some(({ type }) => type === "retract")) return;
    if (await act(room, { type: "retract", index })) announce(t().retracted);
  }

  return (
    <div class="bingo-porch" data-picture={Boolean(info.background)}>
      <section class="bingo-door bingo-paper stack">
        <Picture url={backgroundUrl(info)} />
        <Balls />
        <div class="bingo-heading">
          <p class="bingo-overline" dir="auto">
            {shared.title || room.you.value.name}
          </p>
          <h1>{t().title}</h1>
          <div class="soft" ref={status} tabIndex={-1}>
            {length === 0 ? t().pitch : length < mostOffers ? t().enough : t().done}
          </div>
        </div>
        <Offers offers={seat.offers} onRetract={retract} />
        {length < mostOffers && <OfferForm room={room} />}
        <p class="field-hint">{t().secret}</p>
        <NotYou room={room} />
      </section>
    </div>
  );
}

/** Lets a guest who has a card already write what they had no time for. */
export function LateFacts({ room, seat }: PlayerProps<Messages>) {
  const [isOpen, setOpen] = useState(false);
  const mayWrite = seat.offers.length < mostOffers;
  if (!mayWrite && !isOpen) return null;
  return (
    <>
      <Button icon="edit" onClick={() => setOpen(true)}>
        {t().late}
      </Button>
      {isOpen && (
        <Dialog title={t().title} onClose={() => setOpen(false)}>
          <p class="soft">{t().lateHint}</p>
          <Offers offers={seat.offers} />
          {mayWrite && <OfferForm room={room} isLate />}
          <Button onClick={() => setOpen(false)}>{guest().box.done}</Button>
        </Dialog>
      )}
    </>
  );
}

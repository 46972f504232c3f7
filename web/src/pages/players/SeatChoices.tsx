import type { ComponentChildren } from "preact";
import { t } from "../../i18n/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";
import { heldSeats, joinAsSomeoneElse, playAs } from "./current";

function SeatChoices({ code, onChosen }: { code: string; onChosen?(): void }) {
  function choose(token: string) {
    playAs(token);
    onChosen?.();
  }
  return (
    <div class="seat-choices">
      {heldSeats(code).map(({ token, name }, place) => (
        <Button key={token} kind={place === 0 ? "primary" : "plain"} onClick={() => choose(token)}>
          {t().player.iAm(name ?? "")}
        </Button>
      ))}
      <Button icon="plus" onClick={joinAsSomeoneElse}>
        {t().player.someoneElse}
      </Button>
    </div>
  );
}

/** What greets whoever comes into a room on a device that already holds a seat there. */
export function WhoIsPlaying({ code }: { code: string }) {
  const words = t().player;
  return (
    <Notice icon="person" title={words.question(heldSeats(code)[0]?.name ?? "")} text={words.kept}>
      <SeatChoices code={code} />
    </Notice>
  );
}

interface SwitchPlayerProps {
  code: string;
  onClose(): void;
  children?: ComponentChildren;
}

/** The same question from inside a room. The player stays connected until another is chosen. */
export function SwitchPlayer({ code, onClose, children }: SwitchPlayerProps) {
  return (
    <Dialog title={t().player.who} onClose={onClose}>
      <p class="soft">{t().player.kept}</p>
      <SeatChoices code={code} onChosen={onClose} />
      {children}
    </Dialog>
  );
}

import { useState } from "preact/hooks";
import { Dialog } from "../../../ui/Dialog";
import type { GroupProps } from "../group";
import type { Planned } from "../plans";
import { t } from "../words";
import { GameTiles } from "./GameTiles";
import { StartGame } from "./StartGame";

/** Goes from one game straight to another. */
export function NextGame({ onClose, ...props }: GroupProps & { onClose(): void }) {
  const [chosen, choose] = useState<Planned | null>(null);
  if (chosen) return <StartGame {...props} game={chosen} onClose={onClose} />;
  return (
    <Dialog title={t().today.nextGame} wide onClose={onClose}>
      <GameTiles onChoose={choose} />
    </Dialog>
  );
}

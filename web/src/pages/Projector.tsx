import type { GameMessages } from "../connection/room";
import type { HostProps } from "../games/game";
import { language } from "../i18n/language";
import { useGame } from "./game-context";
import { Invitation } from "./Invitation";

export function Projector(props: HostProps<GameMessages>) {
  const { card, page } = useGame();
  return (
    <div class="stack">
      <h1>{card.name[language.value]}</h1>
      <Invitation room={props.room} />
      <page.Projector {...props} />
    </div>
  );
}

import { route } from "../../pages/router";
import { SoloRoom } from "../../pages/SoloRoom";
import { LinkButton } from "../../ui/Button";
import { defineGame } from "../game";
import { HostTools } from "./HostTools";
import type { Messages } from "./messages";
import { Player } from "./Player";
import { Projector } from "./Projector";
import { Setup } from "./Setup";
import { t } from "./words";
import "./styles/art.css";
import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/word.css";
import "./styles/host.css";
import "./styles/scores.css";

function Tools() {
  const { path, query } = route.value;
  if (path !== "rose" || query.has("host")) return null;
  return (
    <LinkButton kind="quiet" icon="people" href="rose?host">
      {t().host.title}
    </LinkButton>
  );
}

export const page = defineGame<Messages>({
  Entry: () => (route.value.query.has("host") ? <Setup /> : <SoloRoom />),
  Player,
  Projector,
  HostTools,
  Tools,
  Backdrop: () => <div class="rose-wall" />,
  problems: () => t().problems,
  listsPlayers: true,
  exports: ["csv", "json"],
});

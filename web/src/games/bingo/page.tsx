import { RoomScreen } from "../../pages/RoomScreen";
import { route } from "../../pages/router";
import { defineGame } from "../game";
import { Door, standingCode } from "./Door";
import { HostTools } from "./host/HostTools";
import { Projector } from "./host/Projector";
import { Setup } from "./host/Setup";
import type { Messages } from "./messages";
import { Player } from "./Player";
import { Party } from "./Scenery";
import { t } from "./words";
import "./styles/theme.css";
import "./styles/guest.css";
import "./styles/board.css";
import "./styles/host.css";
import "./styles/projector.css";
import "./styles/print.css";

export const page = defineGame<Messages>({
  Entry: () => (route.value.query.has("host") ? <Setup /> : <RoomScreen code={standingCode} />),
  Door,
  Player,
  Projector,
  HostTools,
  Backdrop: Party,
  problems: () => t().problems,
  exports: ["csv", "json"],
  isUnderWay: ({ revealed }) => revealed,
});

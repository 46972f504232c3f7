import { backend } from "../../connection/backend";
import { route } from "../../pages/router";
import { SoloRoom } from "../../pages/SoloRoom";
import { defineGame } from "../game";
import { Door } from "./Door";
import { Entry } from "./Entry";
import { HostTools } from "./HostTools";
import type { Messages } from "./messages";
import { isUnderWay } from "./props";
import { Player, Projector } from "./Screen";
import { tables } from "./Summary";
import { Tools } from "./Tools";
import { t } from "./words";
import "./styles/theme.css";
import "./styles/cards.css";
import "./styles/table.css";
import "./styles/seats.css";
import "./styles/pile.css";
import "./styles/hand.css";
import "./styles/lobby.css";
import "./styles/replay.css";
import "./styles/summary.css";

export const page = defineGame<Messages>({
  Entry: () => (route.value.query.has("alone") || !backend.isShared ? <SoloRoom /> : <Entry />),
  Player,
  Projector,
  Door,
  tables,
  HostTools,
  Tools,
  Backdrop: () => <div class="mind-sky" />,
  problems: () => t().problems,
  offlineWarning: ({ shared, seat }) => (seat.value && shared.value.phase === "playing" ? t().offline : null),
  exports: ["csv", "json"],
  exportsRemovedPlayers: true,
  isUnderWay: ({ phase }) => phase !== "lobby",
  fillsProjector: isUnderWay,
  listsPlayers: true,
  soundForGuests: true,
});

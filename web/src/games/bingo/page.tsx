import { RoomScreen } from "../../pages/RoomScreen";
import { route } from "../../pages/router";
import { lazily } from "../../ui/lazily";
import { defineGame } from "../game";
import { Door, standingCode } from "./Door";
import type { Messages } from "./messages";
import { Player } from "./Player";
import { Writing } from "./party";
import { Party } from "./Scenery";
import { t } from "./words";
import "./styles/theme.css";
import "./styles/guest.css";
import "./styles/board.css";
import "./styles/host.css";
import "./styles/projector.css";
import "./styles/party.css";
import "./styles/print.css";

const hostParts = () => import("./host/parts");
const Setup = lazily(async () => (await hostParts()).Setup);

export const page = defineGame<Messages>({
  Entry: () => (route.value.query.has("host") ? <Setup /> : <RoomScreen code={standingCode} />),
  Door,
  Player: (props) => (props.shared.phase === "collecting" ? <Writing {...props} /> : <Player {...props} />),
  Projector: lazily(async () => (await hostParts()).Projector),
  HostTools: lazily(async () => (await hostParts()).HostTools),
  Backdrop: Party,
  problems: () => t().problems,
  exports: ["csv", "json"],
  isUnderWay: ({ revealed, finale }) => revealed || Boolean(finale),
});

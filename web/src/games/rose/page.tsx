import { HostLink } from "../../pages/HostLink";
import { route } from "../../pages/router";
import { SoloRoom } from "../../pages/SoloRoom";
import { lazily } from "../../ui/lazily";
import { defineGame } from "../game";
import type { Messages } from "./messages";
import { Player } from "./Player";
import { t } from "./words";
import "./styles/art.css";
import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/word.css";
import "./styles/host.css";
import "./styles/scores.css";
import "./styles/spelling.css";
import "./styles/garden.css";

const Setup = lazily(async () => (await import("./setup/Setup")).Setup);
const Projector = lazily(async () => (await import("./garden/Projector")).Projector);
const HostTools = lazily(async () => (await import("./HostTools")).HostTools);

function Tools() {
  const { path, query } = route.value;
  if (path !== "rose" || query.has("host")) return null;
  return (
    <HostLink kind="quiet" icon="people" path="rose">
      {t().host.title}
    </HostLink>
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
  exports: ["csv", "json"],
});

import { defineDrill } from "../../rounds/define-drill";
import { lazily } from "../../ui/lazily";
import { drills } from "..";
import { Chameleon } from "./art/Chameleon";
import { Board } from "./Board";
import { anagrams } from "./card";
import { Missed } from "./Missed";
import type { Messages } from "./messages";
import { Settings } from "./Settings";
import { describe } from "./setting";
import { t } from "./words";
import "./styles/theme.css";
import "./styles/board.css";

const forHosts = () => import("./WordFields");

export const page = defineDrill<Messages>({
  card: anagrams,
  startScreen: drills,
  answerType: "guess",
  Mascot: Chameleon,
  Scenery: () => <div class="anagrams-jungle" />,
  Settings,
  Board,
  Review: Missed,
  options: {
    Fields: lazily(async () => (await forHosts()).WordFields),
    read: async () => (await forHosts()).readOptions(),
  },
  howToPlay: (shared) => (shared?.spelling ? t().spelling.howToPlay : t().howToPlay),
  note: ({ own_groups }) => (own_groups ? null : t().inEnglish),
  describe,
  problems: () => t().problems,
});

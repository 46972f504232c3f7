import { defineDrill } from "../../rounds/define-drill";
import { drills } from "..";
import { Chameleon } from "./art/Chameleon";
import { Board } from "./Board";
import { anagrams } from "./card";
import { GroupFields, readOptions } from "./GroupFields";
import { Missed } from "./Missed";
import type { Messages } from "./messages";
import { Settings } from "./Settings";
import { t } from "./words";
import "./styles/theme.css";
import "./styles/board.css";

export const page = defineDrill<Messages>({
  card: anagrams,
  startScreen: drills,
  answerType: "guess",
  Mascot: Chameleon,
  Scenery: () => <div class="anagrams-jungle" />,
  Settings,
  Board,
  Review: Missed,
  options: { Fields: GroupFields, read: readOptions },
  howToPlay: () => t().howToPlay,
  note: ({ own_groups }) => (own_groups ? null : t().inEnglish),
  describe: ({ length }) => t().describe(length),
  problems: () => t().problems,
});

import { defineDrill } from "../../rounds/define-drill";
import { Rocket } from "./art/Rocket";
import { Board } from "./Board";
import { math } from "./card";
import { openIndex } from "./entry";
import { HeatMapButton, HeatMapCard } from "./HeatMap";
import type { Messages, Setting } from "./messages";
import { Settings } from "./Settings";
import { t } from "./words";
import "./styles/theme.css";
import "./styles/board.css";
import "./styles/heat-map.css";

function describe({ operation, max, table, practise, facts }: Setting): string {
  if (facts) return t().chosenFacts(facts.length);
  const range = t().describe(t().operations[operation], max, table);
  return practise ? `${range} · ${t().slowFacts}` : range;
}

export const page = defineDrill<Messages>({
  card: math,
  answerType: "answer",
  Mascot: Rocket,
  Scenery: () => <div class="math-sky" />,
  Settings,
  Board,
  Review: HeatMapCard,
  ClassReview: ({ room }) => <HeatMapButton room={room} whose="class_heat_map" />,
  howToPlay: () => t().howToPlay,
  describe,
  score: openIndex,
  problems: () => t().problems,
});

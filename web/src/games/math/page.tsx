import { defineDrill } from "../../rounds/define-drill";
import { Rocket } from "./art/Rocket";
import { Board } from "./Board";
import { math } from "./card";
import { describe } from "./describe";
import { HeatMapButton, HeatMapCard } from "./HeatMap";
import { MissedCard } from "./Missed";
import type { Messages } from "./messages";
import { openIndex, scoreOf } from "./progress";
import { Settings } from "./Settings";
import { t } from "./words";
import "./styles/theme.css";
import "./styles/board.css";
import "./styles/heat-map.css";
import "./styles/missed.css";

export const page = defineDrill<Messages>({
  card: math,
  answerType: "answer",
  Mascot: Rocket,
  Scenery: () => <div class="math-sky" />,
  Settings,
  Board,
  Review: (props) => (
    <>
      <MissedCard {...props} />
      <HeatMapCard room={props.room} />
    </>
  ),
  ClassReview: ({ room }) => <HeatMapButton room={room} whose="class_heat_map" />,
  howToPlay: () => t().howToPlay,
  describe,
  score: scoreOf,
  questionsDone: openIndex,
  problems: () => t().problems,
});

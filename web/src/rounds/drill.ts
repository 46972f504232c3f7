import type { ComponentType } from "preact";
import type { GameMessages, Room } from "../connection/room";
import type { GameCard, GamePage, PlayerProps } from "../games/game";

export interface Timed {
  /** 0 for no clock. */
  seconds: number;
  /** For a round of so many questions, and one with so long for each. */
  count?: number;
  seconds_each?: number;
}

export interface Leader {
  name: string;
  score: number;
}

export interface Best {
  setting: Timed;
  score: number;
}

/** What every drill's views have in common. `defineDrill` holds each game's generated types to it. */
export interface RoundViews extends GameMessages {
  shared: {
    phase: "waiting" | "countdown" | "playing" | "over";
    starts_at: number | null;
    ends_at: number | null;
    round: number;
    setting: Timed | null;
    shows_leaders: boolean;
    leaders: Leader[];
    honoured: number;
    /** During a round with a `count`. */
    finished?: { done: number; of: number };
  };
  seat: { in_round: boolean; absent: boolean; score: number; to_beat: number; bests: Best[] };
  host: { players: Leader[]; absent: { name: string }[] };
}

export interface RoundMessages extends RoundViews {
  command: { type: "start" } | { type: "finish"; round?: number } | { type: "show_leaders"; on: boolean };
}

export type Round = RoundMessages["shared"];

export const isRunning = ({ phase }: Round) => phase === "countdown" || phase === "playing";

export const isOnTheClock = (round: Round) =>
  isRunning(round) && (round.setting?.seconds !== 0 || round.setting.seconds_each !== undefined);

export interface SettingsProps<M extends RoundViews> {
  room: Room<M>;
  shared: M["shared"];
}

export interface BoardProps<M extends RoundViews> extends PlayerProps<M> {
  /** False once the bell has rung. */
  open: boolean;
}

/** What a drill brings of its own. Rounds, the clock, leaders and bests are the same for all. */
export interface Drill<M extends RoundViews = RoundMessages> {
  card: GameCard;
  /** The drills that the start screen offers, for the one whose card has that screen's path. */
  startScreen?: GameCard[];
  /** The type of the command that can score. */
  answerType: M["command"]["type"];
  /** It cheers each time `cheers` changes. */
  Mascot: ComponentType<{ cheers?: number }>;
  Scenery: ComponentType;
  /** The start page's choices, in a `StartForm`. */
  Settings: ComponentType<SettingsProps<M>>;
  /** The question and the means to answer it. */
  Board: ComponentType<BoardProps<M>>;
  /** What a player can learn from the round, on the game-over page. */
  Review: ComponentType<PlayerProps<M>>;
  /** A button that shows the host how the class is doing. */
  ClassReview?: ComponentType<{ room: Room<M> }>;
  /** The fields that a host fills in before opening a room. `read` throws a `Failure` if they are wrong. */
  options?: { Fields: ComponentType; read(): Promise<M["options"] | undefined> };
  /** There is no `shared` before a room is open. */
  howToPlay(shared?: M["shared"]): string;
  /** What a guest should know while waiting for a round. */
  note?(shared: M["shared"]): string | null;
  /** A setting in a few words, without its time. */
  describe(setting: NonNullable<M["shared"]["setting"]>): string;
  /** The score to show, for a drill that counts answers before the server has them. */
  score?(props: PlayerProps<M>): number;
  /** How many questions the player has behind them, for a drill whose setting may have a `count`. */
  questionsDone?(props: PlayerProps<M>): number;
  problems: GamePage<M>["problems"];
}

export type DrillProps = PlayerProps<RoundMessages> & { drill: Drill };

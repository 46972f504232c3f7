// Made from the C++ types by scripts/types. Do not edit.

export interface Abandon {
  type: "abandon";
}

export interface AddBot {
  type: "add_bot";
}

export interface Answers {
  replay: GameRecord;
}

export type Command = Start | AddBot | Abandon | HandToBot | Ready | Play | Hesitate | Stop | Shuriken | Sit;

export interface DoorView {
  seats: number;
  free_seats: number;
  playing: boolean;
}

export type Event = "dealt" | "played" | "mistake" | "shuriken" | "declined" | "lapsed" | "restarted" | "abandoned" | "stopped" | "returned" | "asked" | "dropped";

export interface GameRecord {
  status: Status;
  result: GameResult | null;
  created_by: string | null;
  created_at: number;
  started_at: number | null;
  ended_at: number | null;
  players: NamedSeat[];
  moves: NumberedMove[];
  blind?: boolean;
}

export type GameResult = "win" | "lose";

export interface HandToBot {
  type: "hand_to_bot";
  seat: number;
}

export interface Hesitate {
  type: "hesitate";
  on: boolean;
}

export interface Last {
  count: number;
  event: Event;
  seat?: number;
  laid: OwnedCard[];
  discarded: OwnedCard[];
  cleared?: number;
  reward?: Reward;
  turned_over?: boolean;
}

export interface Messages {
  options: Options;
  command: Command;
  refusal: Refusal;
  reason: never;
  shared: SharedView;
  seat: SeatView;
  host: object;
  door: DoorView;
  query: Replay;
  answer: Answers;
}

export interface MovedCard {
  card: number;
  slot: Slot;
  seat: number;
  stand_in?: boolean;
}

export interface NamedSeat {
  seat: number;
  name: string;
}

export interface NumberedMove {
  event: Event;
  level: number;
  lives: number;
  shurikens: number;
  at: number;
  cards: MovedCard[];
  move: number;
}

export interface Options {
  lowest_card?: number | null;
  seats?: number | null;
  blind?: boolean | null;
  rematch?: boolean | null;
}

export interface OwnedCard {
  card: number;
  seat: number;
  stand_in?: boolean;
}

export type Phase = "lobby" | "focusing" | "playing" | "voting" | "won" | "lost";

export interface Play {
  type: "play";
  card: number;
  run: number;
}

export interface PlayerView {
  seat: number;
  name: string;
  cards: number;
  ready: boolean;
  hesitating: boolean;
  agreed: boolean;
  online: boolean;
  bot: boolean;
  replaceable_at?: number;
}

export interface Ready {
  type: "ready";
}

export type Refusal = "too_few_players" | "not_absent" | "not_focusing" | "stale" | "not_your_lowest" | "not_playing" | "no_shuriken";

export interface Replay {
  type: "replay";
}

export type Reward = "life" | "shuriken";

export interface SeatView {
  hand: number[];
  watching?: boolean;
  queued?: boolean;
}

export interface SharedView {
  phase: Phase;
  lowest_card: number;
  level: number;
  levels: number;
  lives: number;
  shurikens: number;
  run: number;
  pile: (number | null)[];
  discards: number[];
  players: PlayerView[];
  last: Last | null;
  until: number | null;
  team?: NamedSeat[];
  host_away: boolean;
  players_may_start: boolean;
  seats: number;
  most_lives: number;
  blind: boolean;
  watchers: NamedSeat[];
}

export interface Shuriken {
  type: "shuriken";
  agree: boolean;
}

export interface Sit {
  type: "sit";
}

export type Slot = "library" | "hand" | "inGame" | "graveyard";

export interface Start {
  type: "start";
  blind?: boolean | null;
}

export type Status = "before" | "run" | "ended";

export interface Stop {
  type: "stop";
}

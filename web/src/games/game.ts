import type { ComponentType } from "preact";
import type { RoomFacts } from "../connection/messages";
import type { GameMessages, HostView, Room } from "../connection/room";
import type { Language } from "../i18n/language";
import type { Wordings } from "../i18n/problems";
import type { GamePlans } from "./plans";

/** The little that every page knows of a game. It is plain data, which the build script reads too. */
export interface GameCard {
  /** The game's name in the API, and its folder's. */
  id: string;
  /** The pages that show its `Entry`. The home page links to the first, and with `?host` for hosts. */
  paths: [string, ...string[]];
  /** The browser tab's title on any of those pages that is not the game's alone. */
  titles?: Record<string, string>;
  name: Record<Language, string>;
  blurb: Record<Language, string>;
  /** Who it is for, in a few words: "2 to 4 players". */
  players: Record<Language, string>;
  /** The address of an SVG picture, 320 × 200. */
  art: string;
  load(): Promise<{ page: GamePage }>;
  loadPlans(): Promise<{ plans: GamePlans }>;
}

export interface PlayerProps<M extends GameMessages> {
  room: Room<M>;
  shared: M["shared"];
  seat: M["seat"];
}

export interface HostProps<M extends GameMessages> {
  room: Room<M>;
  shared: M["shared"];
  host: HostView<M>;
}

export interface DoorProps<M extends GameMessages> {
  facts: RoomFacts;
  door: M["door"];
}

/** For a game that a group plays at several tables, under one projector. */
export interface AtTables<M extends GameMessages> {
  /** How one table is doing, below its names. */
  Summary: ComponentType<{ shared: M["shared"] }>;
  /** The names of those who have taken their places there. */
  seated(shared: M["shared"]): string[];
  /** Whether the host's `start` would begin a game there. */
  canStart(shared: M["shared"]): boolean;
  /** The options for new tables that play as these do. */
  optionsLike(tables: M["shared"][]): M["options"] & object;
}

/** The rest of a game, loaded when it is first needed. The shell draws the frame around each screen. */
export interface GamePage<M extends GameMessages = GameMessages> {
  /** What shows at each of the card's `paths`. */
  Entry: ComponentType<{ path: string }>;
  /** A seated player's screen. */
  Player: ComponentType<PlayerProps<M>>;
  /** The game's part of an unseated host's screen, beside the invitation and the roster. */
  Projector: ComponentType<HostProps<M>>;
  /** The game's section of the host's controls. */
  HostTools?: ComponentType<HostProps<M>>;
  /** Replaces the plain join screen. It renders a `JoinForm`. */
  Door?: ComponentType<DoorProps<M>>;
  /** Buttons in the top bar, on all of the game's screens. */
  Tools?: ComponentType<{ room: Room<M> | null }>;
  /** Scenery behind all of the game's screens. */
  Backdrop?: ComponentType;
  tables?: AtTables<M>;
  /** Words for each of the game's refusals and reasons, and for any common code that it says its own way. */
  problems(): Wordings<M["refusal"] | M["reason"]>;
  /** The results that a host can download. `csv` brings the workbook with it. */
  exports: ("csv" | "json")[];
  /** What the offline banner says at a time when moves that are kept may come too late. */
  offlineWarning?(room: Room<M>): string | null;
  /** The results still hold what removed players did, so the host needs no warning. */
  exportsRemovedPlayers?: boolean;
  /** While true, the projector shrinks the invitation and the roster to give the game the screen. */
  isUnderWay?(shared: M["shared"]): boolean;
  /** While true, leaving would cost a player the round, so the host's game does not interrupt homework. */
  isOnTheClock?(shared: M["shared"]): boolean;
  /** While true, the game has the whole projector: for a time when nobody can join. */
  fillsProjector?(shared: M["shared"]): boolean;
  /** `Projector` names every player itself, so the shell leaves its roster out. */
  listsPlayers?: boolean;
  /** Guests' devices start silent, for a classroom's sake, unless this is set. */
  soundForGuests?: boolean;
}

/** The one place where a game's message types are forgotten: the shell only passes its views along. */
export function defineGame<M extends GameMessages>(page: GamePage<M>): GamePage {
  return page as unknown as GamePage;
}

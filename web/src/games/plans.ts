import type { ComponentType } from "preact";
import type { Wordings } from "../i18n/problems";

/** The game's own part of a request for an activity or for homework. */
export interface Plan {
  options?: object;
  /** The fields of a drill's `start` command. */
  start?: object;
}

/** The saved list that the host has chosen, or `null` for the game's own content. */
export type ChosenList = {
  id: string;
  title: string;
  count: number;
  fetchItems(): Promise<(string | { text: string })[]>;
} | null;

export interface PlanForm {
  /** Whether it takes a saved list. The newest is chosen at first, unless a list is only `optional`. */
  list?: "optional" | "usual" | "needed";
  /** What to call the choice of no list, if not the game's own content. */
  noList?(): string;
  /** They keep what is chosen themselves. The game's style sheets are not loaded. */
  Fields?: ComponentType<{ list: ChosenList; isParty?: boolean }>;
  read?(list: ChosenList, isParty?: boolean): Plan;
}

/** What a report says needs practice. */
export interface Missed {
  words?: string[];
  facts?: { a: number; operation: string; b: number }[];
}

export interface Practice extends Plan {
  title: string;
  /** What will be practised, written out. */
  items: string[];
  /** Settings, under the items. */
  Fields?: PlanForm["Fields"];
}

export interface HomeworkForm extends PlanForm {
  /** The title that it gets unless the host types one. */
  title(list: ChosenList): string;
  /** Says what counts as doing it once. */
  once(): string;
  /** `null` if this game cannot practise those. */
  practise?(missed: Missed): Practice | null;
}

/** How a group's host sets a game up. A game without `homework` cannot be set as any. */
export interface GamePlans {
  activity: PlanForm;
  homework?: HomeworkForm;
  problems(): Wordings<never>;
}

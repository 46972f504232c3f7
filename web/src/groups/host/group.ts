import type { RosterRow } from "../../connection/messages";
import type { HostProps } from "../../games/game";
import { roomAddress } from "../../pages/host-room";
import { byName } from "../by-name";
import type { Messages } from "../messages";
import { t } from "./words";

export type GroupProps = HostProps<Messages>;

export const tabs = ["today", "members", "lists", "homework", "reports", "settings"] as const;

/** Two more pages have no tab: the cards, and the one that offers a new host's link. */
export type Tab = (typeof tabs)[number] | "cards" | "link";

export const tabAddress = (code: string, tab: Tab) => `${roomAddress(code)}?tab=${tab}`;

export const cardAddress = (code: string, seat: number) => `${tabAddress(code, "cards")}&seat=${seat}`;

/** The words that differ between a class and a party. */
export const wordsFor = ({ kind }: { kind: string }) => t().kinds[kind === "party" ? "party" : "class"];

/** All who have not been removed. */
export const membersOf = ({ seats }: { seats: RosterRow[] }) =>
  byName(seats.filter(({ removed }) => !removed));

export const isWaiting = ({ waiting }: GroupProps["host"], seat: number, now: number) =>
  waiting.some((wait) => wait.seat === seat && wait.until > now);

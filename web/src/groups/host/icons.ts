import type { IconName } from "../../ui/Icon";

export const icons = {
  today: "play",
  members: "people",
  lists: "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1",
  homework: "M4 11l8-7 8 7v9H4zM9 14.5l2.2 2.2L15.5 12",
  reports: "M4 4v16h16M9 16v-4M13.5 16V7M18 16v-6",
  settings: "settings",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7.5V12l3 2",
  games: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
} satisfies Record<string, IconName>;

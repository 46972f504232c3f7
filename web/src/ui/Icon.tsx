const ring = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const speaker = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";
const padlock = "M6 11h12v9H6zM12 15v1.5";

const paths = {
  alert: `${ring}M12 7.5v5M12 16.4v.1`,
  back: "M19 12H5M11 6l-6 6 6 6",
  bot: "M5 9h14v10H5zM12 9V5M9.5 13v1.5M14.5 13v1.5",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  door: "M6 21V4h12v17M3 21h18M14.5 12.5v.1",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  edit: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  eye: "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  help: `${ring}M9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.9.6-1.3 1-1.3 1.9M12 16.8v.1`,
  key: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM11.5 12.5L20 4M16.5 7.5l3 3",
  lock: `${padlock}M8.5 11V7.5a3.5 3.5 0 0 1 7 0V11`,
  muted: `${speaker}M16 9.5l5 5M21 9.5l-5 5`,
  next: "M5 12h14M13 6l6 6-6 6",
  offline: "M3 9.5a13 13 0 0 1 18 0M6.5 13.5a8 8 0 0 1 11 0M12 18.5v.1M5 3.5l14 17",
  people:
    "M9 5a3.2 3.2 0 1 0 0 6.4A3.2 3.2 0 0 0 9 5zM3 19.5c.5-6.5 11.5-6.5 12 0M16 5.3a3.2 3.2 0 0 1 0 5.8M18 15c1.8.7 2.8 2.2 3 4.5",
  person: "M12 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM5.5 20c.5-7 12.5-7 13 0",
  play: "M8 5l11 7-11 7z",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  projector: "M3 5h18v11H3zM12 16v4M8 20h8",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  sound: `${speaker}M15.5 9a4.5 4.5 0 0 1 0 6M18.5 6.5a8 8 0 0 1 0 11`,
  trash: "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11",
  upload: "M12 16V5M7 9.5l5-5 5 5M5 20h14",
};

/** One of the shared icons, or a game's own stroked path on a 24 × 24 grid. */
export type IconName = keyof typeof paths | `M${string}`;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={name in paths ? paths[name as keyof typeof paths] : name} />
    </svg>
  );
}

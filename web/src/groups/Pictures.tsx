import type { JSX } from "preact";
import { t } from "./words";

const ink = "#2c1e18";
const cream = "#fffbf2";
const red = "#ee5a45";
const orange = "#f6a04d";
const yellow = "#ffd24d";
const green = "#62b87c";
const blue = "#6fb8e8";
const pink = "#ffa9c4";
const violet = "#b598e6";
const brown = "#a9703f";

const Eyes = ({ d }: { d: string }) => <path d={d} stroke-width="4.5" />;

// Each has an outline of its own, so that it is known without its colours.
// A member's pictures are stored as places in this list, and printed on cards: never reorder it.
const drawings = {
  apple: (
    <>
      <path d="M32 20c0-6-1-9-4-13" />
      <path d="M33 15c1-8 8-11 16-10-1 8-7 12-16 10z" fill={green} />
      <path d="M32 21C20 13 7 20 8 35c1 14 12 27 24 22 12 5 23-8 24-22 1-15-12-22-24-14z" fill={red} />
      <path d="M15 34c0-4 2-7 6-8" stroke={cream} />
    </>
  ),
  boat: (
    <>
      <path d="M31 44V4" />
      <path d="M31 6c12 7 21 19 23 32H31z" fill={cream} />
      <path d="M25 16 10 38h15z" fill={yellow} />
      <path d="M4 44h56c-3 9-8 14-15 14H19C12 58 7 53 4 44z" fill={blue} />
      <Eyes d="M22 51h0M32 51h0M42 51h0" />
    </>
  ),
  cat: (
    <>
      <path d="M11 28 10 6l15 11h14L54 6l-1 22c7 17-4 29-21 29S4 45 11 28z" fill={orange} />
      <path d="M29 39h6l-3 4z" fill={ink} />
      <path d="M25 47c3 2 7 0 7-4 0 4 4 6 7 4M16 40 2 37M16 45 3 49M48 40l14-3M48 45l13 4M29 18v5M35 18v5" />
      <Eyes d="M22 32v2M42 32v2" />
    </>
  ),
  house: (
    <>
      <path d="M43 20V8h8v19" fill={brown} />
      <path d="M11 30h42v28H11z" fill={cream} />
      <path d="M3 32 32 6l29 26z" fill={red} />
      <path d="M18 58V45a6 6 0 0 1 12 0v13z" fill={green} />
      <path d="M36 39h11v11H36z" fill={yellow} />
    </>
  ),
  fish: (
    <>
      <path d="M22 18c3-8 11-9 17-7l-2 11M26 46c2 6 7 8 12 7l-2-10" fill={yellow} />
      <path d="m45 32 16-14c-3 10-3 18 0 28z" fill={yellow} />
      <path d="M3 32c9-20 34-20 46 0C37 52 12 52 3 32z" fill={blue} />
      <path d="M22 22c4 6 4 14 0 20M32 27c2 3 2 7 0 10" />
      <Eyes d="M14 30h0" />
    </>
  ),
  star: (
    <>
      <path d="m32 4 9 18 20 3-14.5 14L50 59l-18-9.5L14 59l3.5-20L3 25l20-3z" fill={yellow} />
      <path d="M27 38c3 3 7 3 10 0" />
      <Eyes d="M26 31h0M38 31h0" />
    </>
  ),
  key: (
    <>
      <path d="m33 24 27 27v9h-9v-6h-6v-6h-6L24 33" fill={orange} />
      <circle cx="21" cy="21" r="17" fill={orange} />
      <circle cx="18" cy="18" r="6" fill={cream} />
    </>
  ),
  tree: (
    <>
      <path d="M27 50h10v11H27z" fill={brown} />
      <path d="m32 3 14 17h-6l12 15h-7l13 16H6l13-16h-7l12-15h-6z" fill={green} />
      <path d="M24 20h7M19 35h11M38 43h6" />
    </>
  ),
  car: (
    <>
      <path d="M3 45V35c0-3 3-5 8-5l6-13c1-2 3-3 5-3h16c2 0 4 1 5 3l7 13c7 1 11 4 11 9v6z" fill={red} />
      <path d="m18 30 4-10h8v10zM30 20h8l5 10H30z" fill={cream} />
      <circle cx="17" cy="46" r="8" fill={ink} />
      <circle cx="47" cy="46" r="8" fill={ink} />
      <path d="M17 46h0M47 46h0" stroke={cream} stroke-width="7" />
    </>
  ),
  flower: (
    <>
      <path d="M32 40v21" />
      <path d="M32 59c1-9 9-12 18-11-1 8-8 12-18 11z" fill={green} />
      <path
        d="M24 13a8 8 0 1 1 16 0 8 8 0 1 1 5 15 8 8 0 1 1-13 9.5A8 8 0 1 1 19 28a8 8 0 1 1 5-15z"
        fill={pink}
      />
      <circle cx="32" cy="24" r="6.5" fill={yellow} />
    </>
  ),
  moon: (
    <>
      <path d="M35 4a28 28 0 1 0 24 38C39 50 21 24 35 4z" fill="#ffe9b0" />
      <path d="M13 30c2 3 6 3 8 0M22 45c3 4 7 4 10 3" />
    </>
  ),
  umbrella: (
    <>
      <path d="M32 3v50c0 10-13 10-13 0" stroke-width="3.5" />
      <path d="M3 35C4-1 60-1 61 35c-5-6-14-6-19 0-5-6-15-6-20 0-5-6-14-6-19 0z" fill={violet} />
      <path d="M32 8c-7 6-10 16-10 27 5-6 15-6 20 0 0-11-3-21-10-27z" fill={cream} />
    </>
  ),
} satisfies Record<keyof ReturnType<typeof t>["pictures"], JSX.Element>;

const ids = Object.keys(drawings) as (keyof typeof drawings)[];

/** The twelve pictures' names in the reader's language, by index. */
export const pictureNames = () => ids.map((id) => t().pictures[id]);

/** One of the twelve pictures, as wide as its box. It says its name unless that is written beside it. */
export function Picture({ index, named }: { index: number; named?: boolean }) {
  const id = ids[index];
  if (!id) return null;
  return (
    <svg
      class="group-picture"
      viewBox="0 0 64 64"
      role="img"
      aria-label={t().pictures[id]}
      aria-hidden={named}
      fill="none"
      stroke={ink}
      stroke-width="2.5"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {drawings[id]}
    </svg>
  );
}

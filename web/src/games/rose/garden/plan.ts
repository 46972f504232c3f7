/** The garden is drawn 1200 wide and 680 high, and its path runs up the middle. */
const middle = 600;

export interface Spot {
  x: number;
  y: number;
  size: number;
  turn: number;
  colour: string;
  /** Its place in the order of blooming, from 0. */
  order: number;
}

export interface Bush {
  x: number;
  y: number;
  size: number;
  spots: Spot[];
}

/** The same scatter on every visit, from 0 up to 1. */
export function scatter(seed: number): number {
  const wave = Math.sin(seed * 127.1 + 11.7) * 43758.5453;
  return wave - Math.floor(wave);
}

const colours = ["#e8234f", "#f5476a", "#ff8fa8", "#d81b4a", "#ffe9e4", "#ff7a6b", "#e8234f", "#e96bb8"];

/** From the back to the front. `gap` is half the path's width there. */
const rows = [
  { y: 418, size: 0.5, bushes: 8, gap: 150 },
  { y: 472, size: 0.68, bushes: 6, gap: 150 },
  { y: 550, size: 0.95, bushes: 4, gap: 158 },
  { y: 660, size: 1.32, bushes: 3, gap: 196 },
];

/** Where a bush of size 1 bears its roses, from the middle of its foot. */
const onABush = [
  [0, -62],
  [-33, -48],
  [33, -50],
  [-46, -16],
  [-14, -26],
  [18, -22],
  [48, -15],
] as const;

function spotAt(x: number, y: number, size: number, seed: number): Spot {
  return {
    x: x + (scatter(seed) - 0.5) * 8 * size,
    y: y + (scatter(seed + 0.1) - 0.5) * 8 * size,
    size: size * (0.78 + scatter(seed + 0.2) * 0.24),
    turn: scatter(seed + 0.3) * 360,
    colour: colours[Math.floor(scatter(seed + 0.4) * colours.length)] ?? "",
    // The first roses open near the front and the path, where the back of the room can see them.
    order: scatter(seed + 0.5) - size * 0.55 + Math.abs(x - middle) / 1500,
  };
}

export const bushes: Bush[] = rows.flatMap(({ y, size, bushes, gap }, row) =>
  Array.from({ length: 2 * bushes }, (_, index) => {
    const side = index % 2 ? 1 : -1;
    const x = middle + side * (gap + Math.floor(index / 2) * 116 * size);
    const seed = row * 1000 + index * 10;
    const spots = onABush.map(([dx, dy], at) => spotAt(x + dx * size, y + dy * size, size, seed + at));
    return { x, y, size, spots };
  }),
);

/** The roses that climb over the gate. */
export const climbers: Spot[] = Array.from({ length: 21 }, (_, index) => {
  const angle = Math.PI * (index / 20) * 1.24 - Math.PI * 0.12;
  return spotAt(middle + 84 * Math.cos(angle), 348 - 92 * Math.sin(angle), 0.62, 9000 + index);
});

const spots = [...bushes.flatMap((bush) => bush.spots), ...climbers].sort((a, b) => a.order - b.order);
for (const [order, spot] of spots.entries()) spot.order = order;

/** What the garden gains, and how many roses it takes. */
export const wonders = {
  lanterns: 10,
  fountain: 25,
  butterflies: 50,
  castle: 100,
  fireflies: 200,
  full: spots.length,
};

export type Wonder = keyof typeof wonders;

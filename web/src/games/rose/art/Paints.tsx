type Stops = readonly (readonly [offset: number, colour: string, opacity?: number])[];

function stops(list: Stops) {
  return list.map(([offset, colour, opacity]) => (
    <stop key={offset} offset={offset} stop-color={colour} stop-opacity={opacity} />
  ));
}

/** Each linear paint runs from the top left corner of its shape towards `[x, y]`. */
const linear: Record<string, { to: [number, number]; stops: Stops }> = {
  inside: {
    to: [0, 1],
    stops: [
      [0, "#e8365a"],
      [0.16, "#b0123a"],
      [0.45, "#560620"],
      [1, "#3a0418"],
    ],
  },
  hollow: {
    to: [0, 1],
    stops: [
      [0, "#d92a50"],
      [0.22, "#780828"],
      [0.5, "#33020f"],
    ],
  },
  lip: {
    to: [0.3, 1],
    stops: [
      [0, "#ff9aa2"],
      [0.4, "#f64a68"],
      [1, "#c9163f"],
    ],
  },
  leaf: {
    to: [0.4, 1],
    stops: [
      [0, "#9bcf6c"],
      [0.5, "#3f9150"],
      [1, "#1a563a"],
    ],
  },
  wood: {
    to: [1, 0],
    stops: [
      [0, "#24100f"],
      [0.24, "#7d4226"],
      [0.5, "#52261a"],
      [1, "#1d0c0e"],
    ],
  },
  gold: {
    to: [1, 0],
    stops: [
      [0, "#8a5a1e"],
      [0.24, "#ffeaa8"],
      [0.55, "#d9a441"],
      [1, "#734616"],
    ],
  },
  glass: {
    to: [1, 0],
    stops: [
      [0, "#ffe6d6", 0.3],
      [0.07, "#ffe6f0", 0.08],
      [0.3, "#fff", 0],
      [0.85, "#cdbdff", 0.04],
      [1, "#cdbdff", 0.28],
    ],
  },
  wax: {
    to: [1, 0],
    stops: [
      [0, "#c99a72"],
      [0.35, "#fff1d2"],
      [1, "#b9835f"],
    ],
  },
  flame: {
    to: [0, 1],
    stops: [
      [0, "#ff9d3c"],
      [0.5, "#ffe18f"],
      [1, "#fffbe6"],
    ],
  },
  gleam: {
    to: [0, 1],
    stops: [
      [0, "#fff", 0.75],
      [0.4, "#fff3e0", 0.3],
      [1, "#fff3e0", 0],
    ],
  },
};

/** Each radial paint spreads from `[x, y]` over a radius, in fractions of its shape. */
const radial: Record<string, { from: [number, number, number]; stops: Stops }> = {
  outside: {
    from: [0.35, 0.15, 0.95],
    stops: [
      [0, "#f5476a"],
      [0.45, "#cf1843"],
      [1, "#5e0622"],
    ],
  },
  shaded: {
    from: [0.65, 0.15, 0.95],
    stops: [
      [0, "#e22d55"],
      [0.45, "#b00f38"],
      [1, "#4c051d"],
    ],
  },
  halo: {
    from: [0.5, 0.5, 0.5],
    stops: [
      [0, "#ffe3b8", 1],
      [0.36, "#ff9c94", 0.55],
      [0.66, "#d9508f", 0.18],
      [1, "#c2408c", 0],
    ],
  },
  mote: {
    from: [0.5, 0.5, 0.5],
    stops: [
      [0, "#fffbe6"],
      [0.25, "#ffe19a", 0.8],
      [1, "#ffc15e", 0],
    ],
  },
  velvet: {
    from: [0.5, 0.5, 0.55],
    stops: [
      [0, "#a85a84"],
      [0.45, "#5c2f5e"],
      [1, "#26122f"],
    ],
  },
  shadow: {
    from: [0.5, 0.5, 0.5],
    stops: [
      [0.5, "#08020c", 0.6],
      [1, "#08020c", 0],
    ],
  },
};

export function paint(name: string): string {
  return `url(#rose-${name})`;
}

export function Paints() {
  return (
    <defs>
      {Object.entries(linear).map(([name, { to, stops: list }]) => (
        <linearGradient key={name} id={`rose-${name}`} x2={to[0]} y2={to[1]}>
          {stops(list)}
        </linearGradient>
      ))}
      {Object.entries(radial).map(([name, { from, stops: list }]) => (
        <radialGradient key={name} id={`rose-${name}`} cx={from[0]} cy={from[1]} r={from[2]}>
          {stops(list)}
        </radialGradient>
      ))}
    </defs>
  );
}

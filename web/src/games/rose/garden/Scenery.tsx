import { scatter } from "./plan";

const stars = Array.from({ length: 70 }, (_, star) => ({
  cx: scatter(star) * 1200,
  cy: scatter(star + 0.5) ** 1.5 * 270,
  r: 0.8 + scatter(star + 0.7) ** 3 * 2,
  opacity: 0.4 + scatter(star + 0.9) * 0.6,
}));

function Wash({ id, colours }: { id: string; colours: string[] }) {
  return (
    <linearGradient id={id} x2="0" y2="1">
      {colours.map((colour, index) => (
        <stop key={colour} offset={index / (colours.length - 1)} stop-color={colour} />
      ))}
    </linearGradient>
  );
}

export const Glow = ({ x, y, r }: { x: number; y: number; r: number }) => (
  <circle cx={x} cy={y} r={r} fill="url(#garden-glow)" />
);

/** The paints, and the shapes that are used many times. */
export function Patterns() {
  return (
    <defs>
      <Wash id="garden-sky" colours={["#1c1246", "#3d2166", "#8a3f7c", "#f0937a", "#ffd9a0"]} />
      <Wash id="garden-lawn" colours={["#3f7359", "#1f4a3f", "#12302d"]} />
      <Wash id="garden-path" colours={["#f3cfa4", "#b98a80", "#7b5a6c"]} />
      <Wash id="garden-leaves" colours={["#4a9a5e", "#276848", "#143c31"]} />
      <Wash id="garden-stone" colours={["#f1dcd8", "#a388a8"]} />
      <radialGradient id="garden-glow">
        <stop offset="0" stop-color="#ffe2a0" stop-opacity="0.85" />
        <stop offset="0.35" stop-color="#ffc878" stop-opacity="0.3" />
        <stop offset="1" stop-color="#ffc878" stop-opacity="0" />
      </radialGradient>
      <g id="garden-bush">
        <ellipse cy="4" rx="70" ry="11" fill="#0a1c1c" opacity="0.45" />
        <path
          fill="url(#garden-leaves)"
          d="M-58 4Q-76-10-63-27Q-70-50-48-57Q-42-78-20-74Q-2-92 17-75Q42-80 48-58Q71-50 63-27Q77-9 58 4Q0 12-58 4Z"
        />
        <path
          fill="#8fd08a"
          opacity="0.4"
          d="M-22-60q-2-11 8-13q3 9-8 13M14-46q0-11 11-11q0 10-11 11M-44-32q-11 0-12-10q11-1 12 10M44-34q2-10 12-9q-1 10-12 9M-2-8q-10-3-9-12q10 2 9 12M-28-6q-9 2-13-6q9-3 13 6M30-4q3-9 12-7q-2 9-12 7M-8-40q-10 1-12-8q10-2 12 8"
        />
      </g>
      <g id="garden-rose">
        <path
          fill="currentColor"
          stroke="#3a041855"
          d="M0-17C7-23 18-17 17-6C25-1 21 12 11 14C8 23-6 23-10 14C-21 13-25-1-16-6C-18-17-7-23 0-17Z"
        />
        <path
          fill="#4a0420"
          opacity="0.24"
          d="M-1-14C8-16 15-8 13 0C16 9 6 15-1 13C-10 15-16 6-13-1C-15-9-8-15-1-14Z"
        />
        <path fill="currentColor" d="M-10-6C-6-14 7-13 10-5C14 2 8 11 0 10C-8 12-14 2-10-6Z" />
        <path fill="#4a0420" opacity="0.34" d="M-6-3C-4-8 5-8 7-2C8 4 2 7-2 6C-6 5-7 1-6-3Z" />
        <path
          fill="none"
          stroke="#fff"
          stroke-opacity="0.55"
          stroke-width="1.4"
          stroke-linecap="round"
          d="M0 0c2-2 4 1 1 3c-4 2-7-3-3-6c4-3 9 1 7 6M-10-5c3-7 11-8 16-4M-7 7c4 4 11 3 15-2M-14-11c2-6 8-7 12-5M17-2c4 5 1 11-4 13"
        />
      </g>
    </defs>
  );
}

const towers = [
  { x: -88, width: 26, top: -78 },
  { x: 86, width: 28, top: -70 },
  { x: -44, width: 30, top: -118 },
  { x: 46, width: 26, top: -108 },
  { x: 0, width: 38, top: -150 },
];

function Castle({ isLit }: { isLit: boolean }) {
  return (
    <g transform="translate(930 312)">
      {isLit && <Glow x={0} y={-80} r={190} />}
      <path fill="#43265e" d="M-100 20V-46H100V20Z" />
      {towers.map(({ x, width, top }) => (
        <g key={x} transform={`translate(${x} ${top})`}>
          <path fill="#4f2d6b" d={`M${-width / 2} 0h${width}V${20 - top}h${-width}Z`} />
          <path
            fill="#2e1850"
            d={`M${-width / 2 - 5} 1Q-4 -18 0 ${-width * 1.4}Q4 -18 ${width / 2 + 5} 1Z`}
          />
          <path fill={isLit ? "#f5476a" : "#2e1850"} d={`M-1 ${-width * 1.4 + 4}v-20l17 5l-15 5v10Z`} />
          <path
            fill={isLit ? "#ffdf8a" : "#2e1850"}
            d="M-4 26v-11a4 4 0 0 1 8 0v11ZM-4 56v-11a4 4 0 0 1 8 0v11Z"
          />
        </g>
      ))}
    </g>
  );
}

/** All that lies behind the roses. */
export function Scenery({ isCastleLit }: { isCastleLit: boolean }) {
  return (
    <>
      <rect y="-400" width="1200" height="401" fill="#1c1246" />
      <rect width="1200" height="400" fill="url(#garden-sky)" />
      {stars.map((star) => (
        <circle key={star.cx} {...star} fill="#fff4dc" />
      ))}
      <Glow x={215} y={190} r={130} />
      <path fill="#fff1cc" d="M222 152a40 40 0 1 0 31 55a33 33 0 0 1-31-55Z" />
      <path fill="#7a3f7d" d="M0 320Q130 262 290 318T620 345T1200 290V400H0Z" />
      <Castle isLit={isCastleLit} />
      <path fill="#43305f" d="M0 352Q200 318 420 362Q600 388 720 348Q930 280 1200 346V410H0Z" />
      <path fill="url(#garden-lawn)" d="M0 378Q600 364 1200 378V680H0Z" />
      <path fill="url(#garden-path)" d="M566 371H634Q660 500 770 680H430Q540 500 566 371Z" />
      <g fill="none" stroke-linecap="round">
        <path stroke="#1f5a41" stroke-width="26" d="M521 404L516 348a84 92 0 0 1 168 0L679 404" />
        <path
          stroke="#3f8a56"
          stroke-width="32"
          stroke-dasharray="0 27"
          d="M521 404L516 348a84 92 0 0 1 168 0L679 404"
        />
      </g>
    </>
  );
}

import { scatter } from "./plan";
import { Glow } from "./Scenery";

/** Two strings of them hang from the gate. */
const lanterns = [-1, 1].flatMap((side) =>
  [0.14, 0.3, 0.46, 0.62, 0.78, 0.92].map((along) => ({
    x: 600 + side * (70 + 530 * along),
    y: (1 - along) ** 2 * 290 + 2 * along * (1 - along) * 370 + along ** 2 * 262,
  })),
);

export function Lanterns({ isLit }: { isLit: boolean }) {
  return (
    <g>
      <path
        fill="none"
        stroke="#24143a"
        stroke-width="1.6"
        d="M530 290Q265 370 0 262M670 290Q935 370 1200 262"
      />
      {lanterns.map(({ x, y }) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          {isLit && <Glow x={0} y={15} r={46} />}
          <ellipse cy="15" rx="9" ry="11" fill={isLit ? "#ffe7a8" : "#5a3a6e"} />
          <path fill="#24143a" d="M-4 0h8v5h-8ZM-3 25h6v3h-6Z" />
        </g>
      ))}
    </g>
  );
}

export function Fountain({ isPlaying }: { isPlaying: boolean }) {
  return (
    <g transform="translate(600 560)">
      {isPlaying && <Glow x={0} y={-70} r={130} />}
      <ellipse cy="22" rx="84" ry="17" fill="#2a163a" opacity="0.35" />
      <path fill="url(#garden-stone)" d="M-76-6V14Q0 44 76 14V-6Z" />
      <ellipse cy="-6" rx="78" ry="19" fill="#f6e6df" />
      <ellipse cy="-6" rx="67" ry="13" fill={isPlaying ? "#6cc4e6" : "#8d7596"} />
      <path fill="url(#garden-stone)" d="M-15-3Q-4-22-7-48Q-36-52-42-70H42Q36-52 7-48Q4-22 15-3Q0 3-15-3Z" />
      <ellipse
        cy="-70"
        rx="42"
        ry="8"
        fill={isPlaying ? "#a5e1f5" : "#b9a0b8"}
        stroke="#f6e6df"
        stroke-width="3"
      />
      <path fill="#f1dcd8" d="M-5-70Q-9-84 0-98Q9-84 5-70Z" />
      {isPlaying && (
        <path
          class="rose-wonder"
          fill="none"
          stroke="#d6f4ff"
          stroke-width="3"
          stroke-linecap="round"
          stroke-dasharray="26 6 9 6 2 6"
          d="M0-98V-152M0-98C-4-160-34-150-34-74M0-98C4-160 34-150 34-74M0-98C-14-176-62-140-60-10M0-98C14-176 62-140 60-10M-40-66Q-47-40-45-6M40-66Q47-40 45-6"
        />
      )}
    </g>
  );
}

const butterflies = [
  [150, 470, -20, "#8fd8ff"],
  [395, 405, 15, "#ffd98a"],
  [470, 500, -30, "#d9b3ff"],
  [760, 440, 25, "#8fd8ff"],
  [905, 520, -10, "#ffd98a"],
  [1070, 425, 20, "#d9b3ff"],
] as const;

export const Butterflies = () => (
  <g class="rose-wonder">
    {butterflies.map(([x, y, turn, colour]) => (
      <g key={x} transform={`translate(${x} ${y}) rotate(${turn}) scale(1.25)`} stroke="#24143a">
        <path
          fill={colour}
          d="M0 0C-6-20-26-18-20-3Q-17 2-9 2C-22 10-8 22 0 4C8 22 22 10 9 2Q17 2 20-3C26-18 6-20 0 0Z"
        />
        <path fill="none" stroke-width="2" stroke-linecap="round" d="M0 9V-5M-4-13L0-5L4-13" />
      </g>
    ))}
  </g>
);

export const Fireflies = () => (
  <g class="rose-wonder">
    {Array.from({ length: 44 }, (_, fly) => (
      <g key={fly} transform={`translate(${scatter(fly + 200) * 1200} ${230 + scatter(fly + 300) * 400})`}>
        <Glow x={0} y={0} r={17} />
        <circle r="2.4" fill="#fffbd0" />
      </g>
    ))}
  </g>
);

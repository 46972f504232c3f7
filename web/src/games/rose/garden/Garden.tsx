import { useRef } from "preact/hooks";
import { bushes, climbers, type Spot, wonders } from "./plan";
import { Patterns, Scenery } from "./Scenery";
import { Butterflies, Fireflies, Fountain, Lanterns } from "./Wonders";

const gold = "#ffcf4a";

/** One rose for each word won. Once all have opened, each further word turns one to gold. */
export function Garden({ roses }: { roses: number }) {
  // Those that were open when the page came do not open a second time.
  const atFirst = useRef(roses).current;
  const draw = ({ x, y, size, turn, colour, order }: Spot) =>
    order < roses && (
      <g key={order} transform={`translate(${x} ${y}) rotate(${turn}) scale(${size})`}>
        {order >= atFirst && <circle class="rose-sparkle" r="70" fill="url(#garden-glow)" />}
        <use
          href="#garden-rose"
          class="rose-planted"
          data-new={order >= atFirst}
          style={{ color: order < roses - wonders.full ? gold : colour }}
        />
      </g>
    );

  return (
    <svg viewBox="0 0 1200 680" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <Patterns />
      <Scenery isCastleLit={roses >= wonders.castle} />
      <Lanterns isLit={roses >= wonders.lanterns} />
      {climbers.map(draw)}
      {bushes.map(({ x, y, size, spots }) => (
        <g key={`${x} ${y}`}>
          <use href="#garden-bush" transform={`translate(${x} ${y}) scale(${size})`} />
          {spots.map(draw)}
        </g>
      ))}
      <Fountain isPlaying={roses >= wonders.fountain} />
      {roses >= wonders.butterflies && <Butterflies />}
      {roses >= wonders.fireflies && <Fireflies />}
    </svg>
  );
}

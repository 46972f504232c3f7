import { paint } from "./Paints";

/** Stands outside the picture's frame, so it shows only where a layout has room and sets --candles. */
export function Candle({ at }: { at: string }) {
  return (
    <g class="rose-candle" transform={at}>
      <circle cy="-186" r="62" opacity="0.3" fill={paint("mote")} />
      <ellipse rx="36" ry="9" fill={paint("shadow")} />
      <path fill={paint("wax")} d="M-9-76V-164q4-5 9-2t9-2V-76z" />
      <path fill="#fff6e0" d="M-10-164q5-5 10-2t10-2v12q-2 4-4 0t-4 2v14q-3 5-5 0v-13q-2-4-3 0t-4 0z" />
      <path stroke="#3b2018" stroke-width="1.5" d="M0-166v-7" />
      <path fill={paint("flame")} d="M0-170C-12-174-7-190 1-205C4-192 12-174 0-170Z" />
      <path
        fill={paint("gold")}
        d="M-18-80h36q-2 7-9 8q0 9-5 12q8 8 0 17q-2 22 4 29q16 4 17 13q-25 7-50 0q1-9 17-13q6-7 4-29q-8-9 0-17q-5-3-5-12q-7-1-9-8z"
      />
    </g>
  );
}

/** A cat in a rocket, whose flame roars at every right answer. */
export function Rocket({ cheers = 0 }: { cheers?: number }) {
  return (
    <svg class="drill-mascot" viewBox="0 0 200 140" aria-hidden="true">
      <g key={cheers} class={cheers > 0 ? "math-boost" : undefined}>
        <g class="math-flame">
          <path d="M46 74C30 68 18 72 10 78l10 4-17 8 17 7-9 6c10 6 22 7 35 3z" fill="#ff8a2b" />
          <path d="M46 82c-10-2-18 2-24 8 6 6 14 9 24 8z" fill="#ffe45c" stroke="none" />
        </g>
        <path d="M84 64C74 48 58 42 42 44l12 30zM84 116c-10 16-26 22-42 20l12-30z" fill="#f0452f" />
        <circle cx="116" cy="40" r="35" fill="#e6f8ff" />
        <path d="M95 38l1-21 15 9h10l15-9 1 21c5 18-8 26-21 26s-26-8-21-26z" fill="#ffb347" />
        <path d="M108 40v3M126 40v3" stroke-width="5.5" />
        <path d="M111 49q3 4 6 0 3 4 6 0M113 28v4M119 28v4" stroke-width="2.5" />
        <path d="M102 49h.1M132 49h.1" stroke="#ff7a8a" stroke-width="7" />
        <path d="M42 76h12v28H42z" fill="#7d8bb8" />
        <path d="M52 70c44-20 110-18 144 20-34 38-100 40-144 20z" fill="#fff" />
        <path d="M160 66c14 5 26 13 36 24-10 11-22 19-36 24 7-16 7-32 0-48z" fill="#f0452f" />
        <circle cx="118" cy="90" r="17" fill="#ffd23f" />
        <path d="M118 82v16M110 90h16" stroke-width="5" />
        <path d="M80 64c-5 17-5 35 0 52" stroke="#2f9bff" stroke-width="8" stroke-linecap="butt" />
        <path d="M52 70c44-20 110-18 144 20-34 38-100 40-144 20z" />
      </g>
    </svg>
  );
}

import { paint } from "./Paints";

export function Stand() {
  return (
    <>
      <ellipse cx="150" cy="356" rx="150" ry="24" fill={paint("shadow")} />
      <path fill={paint("wood")} d="M22 334v12a128 26 0 0 0 256 0v-12z" />
      <path class="rose-beads" d="M24 345a128 26 0 0 0 252 0" />
      <ellipse
        cx="150"
        cy="334"
        rx="128"
        ry="26"
        fill={paint("wood")}
        stroke={paint("gold")}
        stroke-width="2"
      />
      <ellipse
        cx="150"
        cy="329"
        rx="113"
        ry="22"
        fill={paint("velvet")}
        stroke={paint("gold")}
        stroke-width="2"
      />
    </>
  );
}

export function Glass() {
  return (
    <>
      <path
        class="rose-dome"
        fill={paint("glass")}
        d="M40 328V142C40 76 88 36 150 36S260 76 260 142V328a110 21 0 0 1-220 0Z"
      />
      <path fill={paint("gleam")} d="M51 300V144C51 102 72 68 106 54l4 9C80 78 63 108 62 146L58 300Z" />
      <path
        fill={paint("gleam")}
        opacity="0.45"
        d="M250 290V142C250 116 242 94 226 76l-4 5C237 98 245 118 245 144Z"
      />
      <path fill="#fff" opacity="0.7" d="M114 51q9-3 18-4l1 8q-8 1-16 4z" />
      <path fill={paint("gold")} d="M37 324a113 22 0 0 0 226 0v7a113 22 0 0 1-226 0z" />
      <path fill={paint("gold")} d="M126 39q6-8 18-9l2-6h8l2 6q12 1 18 9q-24 5-48 0z" />
      <circle cx="150" cy="16" r="10" fill={paint("gold")} />
      <circle cx="146" cy="12" r="2.5" fill="#fffbe6" />
    </>
  );
}

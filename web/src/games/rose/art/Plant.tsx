import type { ComponentChildren } from "preact";
import { paint } from "./Paints";
import { petals } from "./petals";

function Leaf({ at }: { at: string }) {
  return (
    <g transform={at}>
      <path
        class="rose-leaf"
        fill={paint("leaf")}
        d="M10 0C12-10 20-16 28-17l2 2 5-3 2 3 6-1 1 3 6 0 0 3 6 2Q60-4 68-3Q60 2 56 7l-5 0-1 4-6-1-2 4-5-2-3 3-4-2C20 14 12 9 10 0Z"
      />
      <path class="rose-vein" d="M0 1Q30-3 62-3M20-1l9-10M31-2l9-9M42-3l7-6M22-1l8 9M33-2l8 9M44-2l6 6" />
    </g>
  );
}

/** A length of stem that bends at its foot. A few of them, nested, make a smooth curve. */
function Neck({ joints, children }: { joints: number; children: ComponentChildren }) {
  return (
    <g class="rose-joint">
      <path class="rose-stem" d="M0 0V-9" />
      <g transform="translate(0 -9)">{joints > 1 ? <Neck joints={joints - 1}>{children}</Neck> : children}</g>
    </g>
  );
}

function Bloom({ fallen }: { fallen: number }) {
  return (
    <>
      <path class="rose-stamen-stalks" d="M0 0V-24M0 0L-8-22M0 0L8-22M0 0L-14-16M0 0L14-16" />
      <path class="rose-stamens" d="M0-25v-1M-8-23v-1M8-23v-1M-15-17v-1M15-17v-1" />
      <g class="rose-bloom">
        {petals.map(({ falls, layers }) => (
          <g key={falls} class="rose-petal" data-fallen={falls <= fallen}>
            {layers.map(([name, outline]) => (
              <g key={outline}>
                <path
                  class="rose-shade"
                  d={outline}
                  transform={name === "lip" ? "scale(0.95)" : "scale(1.03)"}
                />
                <path d={outline} fill={paint(name)} />
              </g>
            ))}
          </g>
        ))}
      </g>
      <path
        class="rose-leaf"
        fill={paint("leaf")}
        d="M-3-2C-16-6-30 0-38 15C-26 7-16 9-4 7ZM3-2C16-6 31 1 36 18C26 8 16 9 4 7Z"
      />
      <path class="rose-leaf" fill={paint("leaf")} d="M-10-3Q0-8 10-3C10 7 5 13 0 13S-10 7-10-3Z" />
    </>
  );
}

export function Plant({ fallen }: { fallen: number }) {
  return (
    <g class="rose-plant">
      <Leaf at="translate(148 262) rotate(-24)" />
      <Leaf at="translate(146 244) scale(-0.95 0.95) rotate(-20)" />
      <Leaf at="translate(152 286) scale(-0.6 0.6) rotate(-4)" />
      <path fill="#7a9a4a" d="M148 240l10-9-9-1zM153 284l10-4-11-5z" />
      <path class="rose-stem" d="M148 324C160 288 143 258 147 222" />
      <path class="rose-vein" d="M147 323C159 288 142 258 146 222" />
      <g transform="translate(147 222) rotate(3)">
        <Neck joints={4}>
          <Bloom fallen={fallen} />
        </Neck>
      </g>
    </g>
  );
}

import { useRef } from "preact/hooks";
import { Candle } from "./Candle";
import { Glass, Stand } from "./Jar";
import { Paints, paint } from "./Paints";
import { Plant } from "./Plant";
import { type Petal, petals } from "./petals";

const frame = "0 0 300 380";

/** Three flocks of `[x, y, radius]`, each of which drifts as one. */
const motes = [
  [
    [78, 250, 5],
    [206, 284, 5],
    [232, 132, 4],
    [122, 70, 3],
  ],
  [
    [96, 196, 3],
    [112, 290, 4],
    [226, 216, 6],
    [180, 62, 4],
  ],
  [
    [72, 130, 4],
    [196, 206, 3],
    [178, 300, 3],
    [88, 92, 3],
  ],
] as const;

function LoosePetal({ petal: { from, to }, falling }: { petal: Petal; falling: boolean }) {
  const path = {
    "--from": `translate(${from[0]}px, ${from[1]}px)`,
    "--to": `translate(${to[0]}px, ${to[1]}px)`,
    "--turn": `${to[2]}deg`,
    "--sway": to[2] > 0 ? "20px" : "-20px",
  };
  return (
    <g class="rose-loose" data-falling={falling} style={path}>
      <g class="rose-loose-sway">
        <g class="rose-loose-turn">
          <path
            fill={paint("outside")}
            d="M-25 2C-16-4-12-19 4-20C14-21 22-14 21-4C27 4 22 17 8 18C-6 20-14 8-25 2Z"
          />
          <path
            fill={paint("lip")}
            d="M4-20C14-21 22-14 21-4C27 4 22 17 8 18C16 12 17 4 14-3C15-10 12-16 4-20Z"
          />
        </g>
      </g>
    </g>
  );
}

/** The rose under its bell jar. It is decoration: the page says in words how many petals are left. */
export function Rose({ petalsLeft = petals.length, won = false }: { petalsLeft?: number; won?: boolean }) {
  const fallen = petals.length - petalsLeft;
  // Petals that lay there when the page opened do not fall a second time.
  const settled = useRef(fallen);
  settled.current = Math.min(settled.current, fallen);
  return (
    <div class="rose-art" data-won={won} style={{ "--wilt": String(fallen / petals.length) }}>
      <svg viewBox={frame} aria-hidden="true">
        <Paints />
        <circle class="rose-halo" cx="150" cy="140" r="165" fill={paint("halo")} />
        <Candle at="translate(-34 356)" />
        <Candle at="translate(330 356) scale(-0.84 0.84)" />
        <Stand />
        <Plant fallen={fallen} />
        {petals
          .filter(({ falls }) => falls <= fallen)
          .sort((a, b) => a.falls - b.falls)
          .map((petal) => (
            <LoosePetal key={petal.falls} petal={petal} falling={petal.falls > settled.current} />
          ))}
        <Glass />
      </svg>
      {/* A browser moves a whole picture without painting it again, but not a shape inside one. */}
      <div class="rose-motes" key={won}>
        {motes.map((flock, index) => (
          <svg key={index} viewBox={frame} aria-hidden="true" style={{ "--lag": `${index * 2.3}s` }}>
            {flock.map(([x, y, radius]) => (
              <circle key={x} cx={x} cy={y} r={radius} fill={paint("mote")} />
            ))}
          </svg>
        ))}
      </div>
    </div>
  );
}

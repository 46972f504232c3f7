const skins = ["#5fd068", "#ffb02e", "#ff8fc0", "#4cd3e0", "#b79cff", "#c6e23a"];
const tail = "M60 76C30 72 10 90 16 112c5 17 30 18 34 2 2-10-10-15-15-7";
const legs = "M80 86l-7 20 8 16h8M118 86l6 18-4 18h9";

/** It flicks its tongue and changes colour at every catch. */
export function Chameleon({ cheers = 0 }: { cheers?: number }) {
  return (
    <svg
      class="drill-mascot"
      viewBox="0 0 200 140"
      aria-hidden="true"
      style={{ color: skins[cheers % skins.length] }}
    >
      <g key={cheers} class={cheers > 0 ? "anagrams-catch" : undefined}>
        <path
          class="anagrams-tongue"
          d="M180 69h46a5 5 0 1 0 0-.1"
          fill="#ff5d8f"
          stroke="#ff5d8f"
          stroke-width="7"
        />
        <path d="M50 66l-4-16 14 1 1-16 14 5 6-15 11 10 11-11 7 14 10 20z" fill="#ff7a59" />
        <path d={tail} stroke-width="21" />
        <path d={tail} stroke="currentColor" stroke-width="13" />
        <path d={legs} stroke-width="17" />
        <path d="M48 82c-2-34 28-54 60-48 16 3 26 14 28 28l-2 26c-22 14-64 16-86-6z" fill="currentColor" />
        <path d={`${legs}M62 77l-18-2`} stroke="currentColor" stroke-width="9" />
        <path
          d="M68 55q6 9 4 20M85 46q7 13 4 28M102 45q6 12 4 26"
          stroke="#fff"
          stroke-width="6"
          opacity=".6"
        />
        <path
          d="M116 52c-4-18 2-34 12-40 12 8 22 14 34 20 18 9 28 24 26 36-2 14-24 20-44 18-18-2-26-16-28-34z"
          fill="currentColor"
        />
        <circle cx="135" cy="70" r="6" fill="#ff7a8a" stroke="none" />
        <path d="M187 68c-12 8-27 9-39 4M179 55v.1" />
        <circle cx="152" cy="46" r="16" fill="#fff" />
        <g class="anagrams-pupil" stroke="none">
          <circle cx="156" cy="47" r="8" fill="#17332b" />
          <circle cx="159" cy="44" r="2.6" fill="#fff" />
        </g>
      </g>
    </svg>
  );
}

export function Party() {
  return (
    <div class="bingo-party">
      <i />
      <i />
    </div>
  );
}

/** The host's own background, over ours. Nothing is ever written straight on it. */
export function Picture({ url }: { url: string | null }) {
  if (!url) return null;
  return (
    <div class="backdrop bingo-picture">
      <img src={url} alt="" />
    </div>
  );
}

/** The game's name, as five numbered balls would spell it. */
export function Balls() {
  return (
    <div class="bingo-balls" aria-hidden="true" translate={false}>
      {[..."BINGO"].map((letter, place) => (
        <span key={letter} style={{ "--place": place }}>
          {letter}
        </span>
      ))}
    </div>
  );
}

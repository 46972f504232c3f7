import { useEffect, useRef, useState } from "preact/hooks";
import { celebrate } from "../../ui/confetti";
import { playTones } from "../../ui/sound";
import type { Winner } from "./messages";
import { Balls } from "./Scenery";

const shownMs = 3200;

export const confetti = ["#f4624a", "#ffc247", "#ffa9b8", "#7fd8be", "#fff6e3"];

export function playFanfare() {
  const run = [67, 72, 76, 79, 76].map((note, beat) => ({ note, at: beat * 0.12 }));
  const chord = [72, 79, 84, 88].map((note) => ({ note, at: 0.66, seconds: 1.3, volume: 0.08 }));
  playTones([...run, ...chord].map((tone) => ({ ...tone, wave: "triangle" })));
}

/** The five balls bounce across the screen, which can be played on meanwhile. Give it a new key each time. */
export function Celebration({ caption }: { caption: string }) {
  const [over, setOver] = useState(false);
  useEffect(() => {
    celebrate(confetti);
    playFanfare();
    const timer = setTimeout(() => setOver(true), shownMs);
    return () => clearTimeout(timer);
  }, []);
  if (over) return null;
  return (
    <div class="bingo-celebration" aria-hidden="true">
      <Balls />
      <p dir="auto">{caption}</p>
    </div>
  );
}

/** Tells of winners as they come, but not of those who had won already, even if they slipped meanwhile. */
export function useNewWinners(winners: Winner[], tell: (fresh: Winner[]) => void) {
  const known = useRef(new Set(winners.map(({ seat }) => seat)));
  useEffect(() => {
    const fresh = winners.filter(({ seat }) => !known.current.has(seat));
    for (const { seat } of fresh) known.current.add(seat);
    if (fresh.length > 0) tell(fresh);
  }, [winners]);
}

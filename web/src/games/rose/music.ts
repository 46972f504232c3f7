import { useEffect, useRef } from "preact/hooks";
import { audio, playTones, strike, type Tone } from "../../ui/sound";
import { waltz } from "./waltz";

const beatSeconds = 0.56;
const lookAheadSeconds = 0.5;
const barsPerWinding = 14;
const fadingBars = 4;

function midiNote(name: string): number {
  const accidental = Number(name.includes("#")) - Number(name.includes("b"));
  return "C D EF G A B".indexOf(name.charAt(0)) + accidental + 12 * (Number(name.slice(-1)) + 1);
}

/** A tooth of a music box's comb: a long pure note, and a brief bright one for the pin's pluck. */
function pluck(name: string, at: number, volume: number): Tone[] {
  if (name === "-") return [];
  const note = midiNote(name);
  return [
    { note, at, volume, seconds: 2.6 },
    { note: note + 24, at, volume: volume / 7, seconds: 0.35 },
  ];
}

function playBar(index: number, startsIn: number, loudness: number) {
  const { chord = [], melody = [] } = waltz[index % waltz.length] ?? {};
  const volume = 0.05 * loudness;
  strike([
    ...chord.flatMap((name, beat) => pluck(name, startsIn + beat * beatSeconds, beat ? volume / 2 : volume)),
    ...melody.flatMap((name, half) => pluck(name, startsIn + (half * beatSeconds) / 2, volume)),
  ]);
}

/**
 * Plays the waltz while the component shows, the sound is on and the tab is in front. The music box runs
 * down when nobody plays, and each change of `play` winds it up again.
 */
export function useMusic(play: unknown) {
  const next = useRef({ bar: 0, due: 0 }).current;
  const output = audio.value;
  useEffect(() => {
    if (!output) return;
    let barsLeft = barsPerWinding;
    function playIfDue(now: number) {
      if (document.hidden || next.due - now > lookAheadSeconds) return;
      next.due = Math.max(next.due, now);
      playBar(next.bar, next.due - now, Math.min(1, barsLeft / fadingBars));
      next.bar += 1;
      next.due += 3 * beatSeconds;
      barsLeft -= 1;
      if (barsLeft === 0) clearInterval(timer);
    }
    const timer = setInterval(() => playIfDue(output.currentTime), 150);
    // In a busy room, the next winding may come before the timer does.
    playIfDue(output.currentTime);
    return () => clearInterval(timer);
  }, [play, output]);
}

const chimes = {
  hit: "A5 D6",
  miss: "F4 D4",
  won: "F5 A5 C6 F6 A6 C7",
  lost: "D5 - A4 - F4 - D4",
};

export function chime(name: keyof typeof chimes) {
  playTones(chimes[name].split(" ").flatMap((note, step) => pluck(note, step * 0.09, 0.1)));
}

import { useEffect } from "preact/hooks";
import { audio, playTones, strike, type Tone } from "../../ui/sound";
import { waltz } from "./waltz";

const beatSeconds = 0.56;
const lookAheadSeconds = 0.5;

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

function playBar(index: number, startsIn: number) {
  const { chord = [], melody = [] } = waltz[index % waltz.length] ?? {};
  strike([
    ...chord.flatMap((name, beat) => pluck(name, startsIn + beat * beatSeconds, beat ? 0.025 : 0.05)),
    ...melody.flatMap((name, half) => pluck(name, startsIn + (half * beatSeconds) / 2, 0.05)),
  ]);
}

/** Plays the waltz round and round while the component shows, the sound is on and the tab is in front. */
export function useMusic() {
  useEffect(() => {
    let bar = 0;
    let due = 0;
    const timer = setInterval(() => {
      const now = audio.peek()?.currentTime;
      if (now === undefined || document.hidden || due - now > lookAheadSeconds) return;
      due = Math.max(due, now);
      playBar(bar, due - now);
      bar += 1;
      due += 3 * beatSeconds;
    }, 150);
    return () => clearInterval(timer);
  }, []);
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

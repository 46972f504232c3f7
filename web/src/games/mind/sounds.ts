import { reducedMotion } from "../../ui/hooks";
import { playTones, type Tone } from "../../ui/sound";

const pentatonic = [0, 3, 5, 7, 10];

const bell = (note: number, at = 0, seconds = 1.4): Tone[] => [
  { note, at, seconds, volume: 0.13 },
  { note: note + 19, at, seconds: seconds / 3, volume: 0.025 },
];

const peal = (notes: number[], apart: number, at = 0) =>
  notes.flatMap((note, place) => bell(note, at + place * apart));

function feel(tones: Tone[], vibration?: number[]) {
  playTones(tones);
  // Browsers refuse to vibrate a page that nobody has touched.
  if (vibration && !reducedMotion.peek() && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(vibration);
  }
}

export const sounds = {
  /** The pile climbs three octaves on its way to 100. */
  card(value: number) {
    const step = Math.round(value * 0.15);
    feel(bell(57 + 12 * Math.floor(step / 5) + (pentatonic[step % 5] ?? 0)), [12]);
  },
  faceDown: () => feel(bell(64, 0, 0.5), [12]),
  beat: () => feel([{ note: 57, seconds: 0.2, volume: 0.1, wave: "triangle" }]),
  go: () => feel([...bell(69), ...bell(76)], [40]),
  pause: () => feel(peal([64, 57], 0.14), [30, 60, 30]),
  shuriken: () => feel(peal([93, 88, 84, 81, 76], 0.045), [15, 30, 15, 30, 15]),
  mistake: () =>
    feel(
      [45, 46, 51, 58].map((note) => ({ note, seconds: 1.3, wave: "triangle" })),
      [220, 70, 120],
    ),
  cleared: () => feel(peal([69, 73, 76, 81], 0.11, 0.3), [30, 50, 30, 50, 60]),
  won: () => feel(peal([57, 64, 69, 73, 76, 81, 85, 88], 0.15, 0.3), [60, 60, 60, 60, 300]),
  lost: () => feel(peal([64, 60, 57, 52, 45], 0.35), [500]),
};

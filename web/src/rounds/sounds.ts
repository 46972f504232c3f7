import { playTones, type Tone } from "../ui/sound";

/** Notes one after another, `step` seconds apart. */
export function playRun(notes: number[], step: number, voice: Omit<Tone, "note" | "at"> = {}) {
  playTones(notes.map((note, index) => ({ wave: "triangle", ...voice, note, at: index * step })));
}

const pentatonic = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];

/** Each point is a step up a scale in which no two notes clash. */
export const noteForScore = (score: number) => 67 + (pentatonic[score % pentatonic.length] ?? 0);

export const sounds = {
  count: () => playRun([67], 0),
  go: () => playRun([79], 0, { seconds: 0.6 }),
  tick: () => playRun([91], 0, { seconds: 0.05, volume: 0.06 }),
  tap: () => playRun([60], 0, { seconds: 0.05, volume: 0.07 }),
  miss: () => playRun([55, 52], 0.09, { seconds: 0.16, volume: 0.12 }),
  bell: () => playRun([88, 95, 88, 95, 88, 95], 0.06, { wave: "sine", seconds: 0.7, volume: 0.08 }),
  over: () => playRun([72, 67, 76], 0.14, { seconds: 0.4 }),
  fanfare() {
    playRun([67, 72, 76, 74, 77, 81, 79, 83], 0.1);
    playTones(
      [72, 76, 79, 84].map((note) => ({ note, at: 0.85, seconds: 1.2, volume: 0.09, wave: "triangle" })),
    );
  },
};

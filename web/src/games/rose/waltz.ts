/** Each chord's bass note, then the two notes that answer it on the second and third beats. */
const chords = {
  A: ["A3", "E4", "C#5"],
  Bb: ["Bb3", "F4", "D5"],
  C: ["C4", "G4", "E5"],
  Dm: ["D4", "F4", "A4"],
  F: ["F3", "A4", "C5"],
  Gm: ["G3", "Bb4", "D5"],
} as const;

/** A chord, and six half beats of melody in which a dash lets the last note ring. */
type Bar = readonly [keyof typeof chords, string];

const question: Bar[] = [
  ["Dm", "A5 - D6 - E6 F6"],
  ["Gm", "E6 - - D6 Bb5 -"],
  ["C", "G5 - C6 - D6 E6"],
  ["F", "D6 - - C6 A5 -"],
  ["Bb", "F5 - Bb5 - D6 F6"],
  ["Gm", "G6 - F6 - E6 D6"],
  ["A", "E6 - C#6 - A5 B5"],
  ["A", "C#6 - - - - -"],
];

const answer: Bar[] = [
  ["Dm", "A5 - D6 - E6 F6"],
  ["Gm", "G6 - - A6 Bb6 -"],
  ["C", "G6 - E6 - C6 E6"],
  ["F", "A6 - - G6 F6 -"],
  ["Bb", "D6 - F6 - Bb5 D6"],
  ["Gm", "E6 - - D6 Bb5 G5"],
  ["A", "A5 - E6 - C#6 -"],
  ["Dm", "D6 - - - - -"],
];

const garden: Bar[] = [
  ["F", "C6 F6 A6 - A6 -"],
  ["C", "G6 - E6 - C6 -"],
  ["Bb", "Bb5 D6 F6 - F6 -"],
  ["F", "E6 F6 C6 - A5 -"],
  ["Gm", "G5 Bb5 D6 - G6 F6"],
  ["Dm", "F6 - E6 D6 A5 -"],
  ["Bb", "Bb5 - D6 - G6 -"],
  ["A", "E6 - - - - -"],
];

/** Parlour's own waltz for a music box, in D minor. */
export const waltz = [...question, ...answer, ...garden, ...answer].map(([chord, melody]) => ({
  chord: chords[chord],
  melody: melody.split(" "),
}));

// A room as large as Parlour allows.
import { nameOf, spelt } from "../games";
import { range } from "../numbers";

export const seats = 1000;

// One place is left for the item that is added.
const items = range(4999);

export const facts = items.map((index) => ({
  text: `Fact ${index}: ${"once crossed a mountain by bicycle, and ".repeat(3)}never told a soul`,
  owner: nameOf(index % seats),
}));

export const words = items.map((index) => ({
  text: `word${spelt(index)}`,
  clue: `What the word numbered ${index} means, in a short sentence`,
}));

/** Five anagrams each. Every place has letters of its own, so no two groups have the same. */
export const groups = items.map((index) => {
  const places = ["abcdefghi", "jklmnopqr", "stuvwxyzé", "àçèêîôùûë"];
  const word = `${places.map((letters, place) => letters.charAt(Math.floor(index / 9 ** place) % 9)).join("")}ü`;
  return range(5).map((turn) => word.slice(turn) + word.slice(0, turn));
});

/** As a host would bring a list. */
export const asCsv = (header: string, list: object[]) =>
  Buffer.from([header, ...list.map((item) => `"${Object.values(item).join('","')}"`)].join("\n"));

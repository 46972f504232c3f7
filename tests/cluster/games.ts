import { setTimeout as pause } from "node:timers/promises";
import type { Player } from "./player";

/**
 * Endless ways to play each game. After each move one yields its player, the view that came
 * back, and what that view must hold if every answered move so far was applied exactly once.
 */
export type Moves = AsyncGenerator<{ player: Player; view: object; expected: object }>;

async function* rose(player: Player): Moves {
  await player.move({ type: "choose", category: "custom" });
  for (let score = 0; ; score += 70) {
    for (const hits of [["C"], ["C", "A"], ["C", "A", "T"]]) {
      const view = await player.move({ type: "guess", letter: hits.at(-1) });
      yield { player, view, expected: { seat: { hits, score: hits.length === 3 ? score + 70 : score } } };
    }
    await player.move({ type: "next" });
  }
}

const backwards = (word: string) => [...word].reverse().join("");

/** Words of four rising letters, each with its reverse. */
function anagramGroups() {
  const letters = [..."abcdefghijklmnopq"];
  const longer = (word: string) => letters.filter((next) => next > word.at(-1)).map((next) => word + next);
  const words = letters.flatMap(longer).flatMap(longer).flatMap(longer);
  return words.map((word) => [word, backwards(word)]);
}

async function* anagrams(player: Player): Moves {
  let view = await player.view();
  for (let score = 1; ; score++) {
    view = await player.move({ type: "guess", word: backwards(view.seat.word) });
    yield { player, view, expected: { seat: { score } } };
  }
}

async function* math(player: Player): Moves {
  let view = await player.view();
  for (let score = 1; ; score++) {
    const { index, a, b } = view.seat.problems[0];
    view = await player.move({ type: "answer", index, value: a + b });
    yield { player, view, expected: { seat: { score } } };
  }
}

async function* bingo(player: Player): Moves {
  const { cells } = (await player.view()).seat;
  for (let count = 0; ; count++) {
    const cell = count % cells.length;
    cells[cell] = { ...cells[cell], note: `Guest ${count}` };
    const view = await player.move({ type: "note", cell, text: cells[cell].note });
    yield { player, view, expected: { seat: { cells: [...cells] } } };
  }
}

/** Gets ready as often as play stops, and lays the lowest card. Gives who laid what. */
async function layLowest(players: Player[]) {
  for (;;) {
    const views = await Promise.all(players.map((player) => player.view()));
    const { phase, run } = views[0].shared;
    const lowest = views.map(({ seat }) => seat.hand[0] ?? Infinity);
    const card = Math.min(...lowest);
    if (phase === "playing") {
      const player = players[lowest.indexOf(card)];
      const { reply, view } = await player.send({ type: "play", card, run });
      if (!reply.error) return { player, card, view };
    } else {
      await Promise.all(players.map((player) => player.send({ type: "ready" })));
      await pause(200);
    }
  }
}

async function* mind(players: Player[]): Moves {
  for (;;) {
    for (let level = 1; level <= 12; level++) {
      const pile = [];
      while (pile.length < 2 * level) {
        const { player, card, view } = await layLowest(players);
        pile.push(card);
        const isLastCard = pile.length === 2 * level;
        const next = level === 12 ? { phase: "won" } : { level: level + 1, pile: [] };
        yield { player, view, expected: { shared: isLastCard ? next : { level, pile, discards: [] } } };
      }
    }
    await players[0].move({ type: "start" });
  }
}

const each = (play: (player: Player) => Moves) => (players: Player[]) => players.map(play);

export const games = [
  { game: "rose", options: { words: ["cat", "act"] }, play: each(rose) },
  { game: "bingo", play: each(bingo) },
  { game: "math", start: { operation: "add", max: 20, seconds: 0 }, play: each(math) },
  {
    game: "anagrams",
    options: { groups: anagramGroups() },
    start: { length: 4, seconds: 0 },
    play: each(anagrams),
  },
  { game: "mind", start: {}, play: (players: Player[]) => [mind(players)] },
];

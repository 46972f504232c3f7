import { useState } from "preact/hooks";
import { sounds } from "../../rounds/sounds";
import { inSmallLetters } from "./language";

const mostInARow = 8;

/** A word's tiles, in an order that the player can shuffle. */
export function useTiles(dealt: string[]) {
  const word = dealt.join("");
  const [mixed, setMixed] = useState({ word, letters: dealt });
  const letters = mixed.word === word ? mixed.letters : dealt;
  function shuffle() {
    const pool = [...letters];
    const drawn = letters.flatMap(() => pool.splice(Math.floor(Math.random() * pool.length), 1));
    const isSame = drawn.join("") === letters.join("");
    setMixed({ word, letters: isSame ? [...drawn.slice(1), ...drawn.slice(0, 1)] : drawn });
  }
  return { letters, shuffle };
}

/** An entry in pieces that may be tiles. A tile can be several characters, such as a letter and its vowel sign. */
function piecesOf(entry: string, letters: string[]): string[] {
  const long = letters.filter((letter) => letter.length > 1).sort((a, b) => b.length - a.length);
  const pieces: string[] = [];
  for (let rest = entry; rest; ) {
    const [character = ""] = rest;
    const piece = long.find((letter) => rest.startsWith(letter)) ?? character;
    pieces.push(piece);
    rest = rest.slice(piece.length);
  }
  return pieces;
}

/** For each tile, where its letter is in the entry, or -1. Of two like tiles, the one last tapped is taken first. */
function placesIn(entry: string[], letters: string[], tapped: number[]): number[] {
  const places = letters.map(() => -1);
  const tiles = [...tapped, ...letters.keys()];
  entry.forEach((typed, place) => {
    const tile = tiles.find((tile) => places[tile] === -1 && letters[tile] === typed);
    if (tile !== undefined) places[tile] = place;
  });
  return places;
}

interface RackProps {
  letters: string[];
  entry: string;
  lang?: string;
  onEntry(entry: string): void;
  /** The last tile has been tapped. */
  onWord(word: string): void;
}

/** Tiles that sink as their letters are typed. A tap adds a tile's letter, or takes it back. */
export function Rack({ letters, entry, lang, onEntry, onWord }: RackProps) {
  const [tapped, setTapped] = useState<number[]>([]);
  const typed = piecesOf(inSmallLetters(entry, lang), letters);
  const inARow = Math.ceil(letters.length / Math.ceil(letters.length / mostInARow));
  const places = placesIn(typed, letters, tapped);

  function tap(tile: number) {
    sounds.tap();
    const stillDown = tapped.filter((other) => other !== tile && places[other] !== -1);
    const isDown = places[tile] !== -1;
    setTapped(isDown ? stillDown : [...stillDown, tile]);
    if (isDown) return onEntry(typed.filter((_, place) => place !== places[tile]).join(""));
    const isLast = places.filter((place) => place === -1).length === 1;
    (isLast ? onWord : onEntry)(entry + letters[tile]);
  }

  return (
    <div
      class="anagrams-rack"
      lang={lang}
      style={{ "--count": Math.min(letters.length, mostInARow), "--in-a-row": inARow }}
    >
      {letters.map((letter, tile) => (
        <button
          key={tile}
          type="button"
          class="drill-tile"
          style={{ "--place": tile }}
          aria-pressed={places[tile] !== -1}
          onClick={() => tap(tile)}
        >
          {letter}
        </button>
      ))}
    </div>
  );
}

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/time.hpp"

// What a game says has happened, with turn.record(). It is kept if the room belongs to a group.
namespace parlour {

struct WordResult {
  std::string word;
  int right = 0;
  int wrong = 0;
  // What was written in its place, in a game where words are written whole.
  std::vector<std::string> wrong_answers;

  bool operator==(const WordResult&) const = default;
};

struct FactResult {
  int a = 0;
  // As the game's commands spell it.
  std::string operation;
  int b = 0;
  int right = 0;
  int wrong = 0;
  // What the right answers took, in all.
  Millis time{};
  // Those of the wrong answers that are known.
  std::vector<int> wrong_answers;

  bool operator==(const FactResult&) const = default;
};

// With no words or facts, it only says that the player took part.
struct Played {
  std::vector<WordResult> words;
  std::vector<FactResult> facts;
  // False for a piece of a sitting, such as one word. Reports join pieces that are close in time.
  bool is_whole_sitting = true;
  // What the player has now finished, in the words of the game's `goal` hook. Not stored.
  std::optional<std::string> goal;

  bool operator==(const Played&) const = default;
};

struct StoredPlay {
  std::string game;
  Played played;
};

// JSON without field names, because a report reads a year of these at once.
std::string encode_play(std::string_view game, const Played& played);
// What every such text of the game starts with.
std::string start_of_play(std::string_view game);
// Throws if the text is damaged.
StoredPlay decode_play(std::string_view text);

}  // namespace parlour

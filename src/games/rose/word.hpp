#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/rose/alphabet.hpp"
#include "rules/items.hpp"

namespace parlour::rose {

inline constexpr int full_bloom = 7;

BOOST_DEFINE_ENUM_CLASS(Phase, choosing, ready, guessing, won, lost)

// The tries at writing a word whole.
struct Spelling {
  std::vector<std::string> wrong;
  // The letters that the last try had right, by their places.
  std::vector<std::size_t> right;
  bool is_done = false;
};
BOOST_DESCRIBE_STRUCT(Spelling, (), (wrong, right, is_done))

// What a player sees of a word. The places count the characters of `text`.
struct Pattern {
  std::string text;
  // Those that were never hidden, other than spaces.
  std::vector<std::size_t> given;
  // Those that show only because the word is lost.
  std::vector<std::size_t> unfound;
  bool right_to_left = false;
};

// The word as it was dealt, and what was tried on it. All else follows from these.
struct Word {
  std::string answer;
  // The keys, as they are written.
  std::string tried;
  // Which of its category's words it is. Version 1.0 did not store that, so it may be unknown.
  std::optional<ItemId> id;
  IfAny<std::string> clue;
  // With none, it is in capitals and hides under A to Z.
  IfAny<Layout> layout;
  // Only in the spelling mode.
  IfAny<Spelling> spelling;
  // It was missed before, and is no part of a pass through the list.
  IfAny<bool> is_second_chance;

  std::u32string keys() const;
  std::u32string hits() const;
  std::u32string misses() const;
  int petals() const;
  Phase phase() const;
  bool has_ended() const { return phase() == Phase::won || phase() == Phase::lost; }
  Pattern pattern() const;
};
BOOST_DESCRIBE_STRUCT(Word, (), (answer, tried, id, clue, layout, spelling, is_second_chance))

}  // namespace parlour::rose

#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "games/rose/deck.hpp"
#include "rules/items.hpp"

namespace parlour::rose {

inline constexpr int full_bloom = 7;
inline constexpr int points_per_petal = 10;
// More than this unlocks the further categories.
inline constexpr int points_to_unlock = 50;

BOOST_DEFINE_ENUM_CLASS(Phase, choosing, ready, guessing, won, lost)

// The word as it was dealt, and the letters tried on it. All else follows from these two.
struct Word {
  std::string answer;
  std::string tried;
  // Which of its category's words it is. Version 1.0 did not store that, so it may be unknown.
  std::optional<ItemId> id;

  std::string hits() const;
  std::string misses() const;
  int petals() const;
  Phase phase() const;
  bool has_ended() const { return phase() == Phase::won || phase() == Phase::lost; }
  std::string pattern() const;
};
BOOST_DESCRIBE_STRUCT(Word, (), (answer, tried, id))

// The letters of A to Z that must be found in an entry.
std::string letters_of(std::string_view entry);

// What version 1.0 stored in place of a Deck. It is converted when the room is loaded.
struct DealtTexts {
  std::set<std::string, std::less<>> entries;
  std::string last;
};
BOOST_DESCRIBE_STRUCT(DealtTexts, (), (entries, last))

struct Player {
  std::optional<std::string> category;
  std::optional<Word> word;
  int score = 0;
  int words_won = 0;
  int words_lost = 0;
  int words_given_up = 0;
  // The answer that was last given up, until the next word's first letter.
  std::optional<std::string> given_up;
  // Both are by category.
  std::map<std::string, Deck> decks;
  std::map<std::string, DealtTexts> dealt;

  Phase phase() const { return word ? word->phase() : Phase::choosing; }
};
BOOST_DESCRIBE_STRUCT(Player, (),
                      (category, word, score, words_won, words_lost, words_given_up, given_up,
                       decks, dealt))

struct Shared {
  // The host's own words. With none, the built-in categories are on offer.
  Items words;
};
BOOST_DESCRIBE_STRUCT(Shared, (), (words))

}  // namespace parlour::rose

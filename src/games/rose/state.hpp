#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "games/rose/word.hpp"
#include "games/rose/word_set.hpp"

namespace parlour::rose {

inline constexpr int points_per_petal = 10;
// More than this unlocks the further categories.
inline constexpr int points_to_unlock = 50;

// The words of one category that a player has begun since it last ran out.
struct Deck {
  // A word_set.
  std::string played;
  std::optional<ItemId> last;

  bool has_played(ItemId word) const { return word_set::has(played, word); }
  void play(ItemId word) {
    word_set::add(played, word);
    last = word;
  }
  void start_again() { played.clear(); }
};
BOOST_DESCRIBE_STRUCT(Deck, (), (played, last))

// The host's words that a player has lost or given up. Each field is a word_set.
struct Missed {
  std::string ever;
  // Not won since.
  std::string still;
  // Not yet begun, of those that the player has asked to try again.
  std::string due;
};
BOOST_DESCRIBE_STRUCT(Missed, (), (ever, still, due))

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
  Missed missed;

  Phase phase() const { return word ? word->phase() : Phase::choosing; }
  bool has_second_chance() const { return word && word->is_second_chance; }
};
BOOST_DESCRIBE_STRUCT(Player, (),
                      (category, word, score, words_won, words_lost, words_given_up, given_up,
                       decks, dealt, missed))

struct Shared {
  // The host's own words. With none, the built-in categories are on offer.
  Items words;
  Settings settings;
};
BOOST_DESCRIBE_STRUCT(Shared, (), (words, settings))

}  // namespace parlour::rose

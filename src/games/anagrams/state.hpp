#pragma once

#include "games/anagrams/groups.hpp"
#include "rules/rounds.hpp"

namespace parlour::anagrams {

BOOST_DEFINE_ENUM_CLASS(Vocabulary, all, everyday)

// As a round's length, this plays the whole of a spelling list.
inline constexpr int any_length = 0;

struct Setting {
  int length = 0;
  int seconds = 0;
  // Never `all`, so that a best from before there was a choice still stands.
  IfAny<Vocabulary> vocabulary;

  bool operator==(const Setting& other) const {
    return length == other.length && seconds == other.seconds &&
           vocabulary.has_value() == other.vocabulary.has_value();
  }
};
BOOST_DESCRIBE_STRUCT(Setting, (), (length, seconds, vocabulary))

// A group as it was dealt: the word or the scrambled tiles to show, and the words to find.
struct Puzzle {
  std::string word;
  Words anagrams;
  Words bonus;
  IfAny<std::string> clue;

  Words left_after(const WordSet& found) const {
    Words left = anagrams;
    std::erase_if(left, [&](const std::string& anagram) { return found.contains(anagram); });
    return left;
  }
};
BOOST_DESCRIBE_STRUCT(Puzzle, (), (word, anagrams, bonus, clue))

struct Shared : rounds::Shared<Setting> {
  // The host's own. With none, the built-in groups are on offer.
  Shelves own_groups;
  // Every group of the round's length, in the order that everyone meets them.
  std::vector<Puzzle> deck;
  // Whether the host's own are a spelling list.
  bool is_spelling = false;
  // The tag of the host's words, if they gave one.
  IfAny<std::string> language;

  Language own_language() const {
    const Result<Language> named = language ? Language::named(*language) : Language{};
    return named ? *named : Language{};
  }
};
BOOST_DESCRIBE_STRUCT(Shared, (rounds::Shared<Setting>), (own_groups, deck, is_spelling, language))

struct Player : rounds::Player<Setting> {
  // The open puzzle's place in the deck.
  std::size_t place = 0;
  // In the whole round. No word is in two puzzles, so this also tells what was missed.
  Words found;

  void enter(const Shared& shared) {
    rounds::Player<Setting>::enter(shared);
    place = 0;
    found.clear();
  }

  // A word is wrong only if it was skipped. The bell may have cut the open puzzle short.
  Played played(const Shared& shared) const {
    Played all;
    for (const std::string& word : found) all.words.push_back({.word = word, .right = 1});
    const WordSet known = set_of(found);
    for (std::size_t at = 0; at < place; ++at) {
      for (const std::string& word : shared.deck.at(at).left_after(known)) {
        all.words.push_back({.word = word, .wrong = 1});
      }
    }
    return all;
  }

  bool is_done(const Shared& shared) const { return in_round && place == shared.deck.size(); }
};
BOOST_DESCRIBE_STRUCT(Player, (rounds::Player<Setting>), (place, found))

}  // namespace parlour::anagrams

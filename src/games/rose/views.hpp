#pragma once

#include "base/sheet.hpp"
#include "games/rose/rules.hpp"

namespace parlour::rose {

struct SharedView {
  // How many of the host's own words are in play, or null with the built-in categories.
  std::optional<std::size_t> words;
  Mode mode = Mode::guess;
  std::optional<std::string> language;
  // The keys. With none, words are spelt on the device's own keyboard.
  std::vector<std::string> alphabet;
  bool right_to_left = false;
  Accents accents = Accents::loose;
  bool small_letters = false;
};
BOOST_DESCRIBE_STRUCT(SharedView, (),
                      (words, mode, language, alphabet, right_to_left, accents, small_letters))

struct SeatView {
  Phase phase = Phase::choosing;
  std::optional<std::string> category;
  std::vector<CategoryOffer> categories;
  std::string pattern;
  std::vector<std::string> hits;
  std::vector<std::string> misses;
  int petals = full_bloom;
  int points = full_bloom * points_per_petal;
  int score = 0;
  int words_won = 0;
  std::optional<std::string> answer;
  // How many of the host's own words are still to come before the list starts again.
  std::optional<std::size_t> words_left;
  // The answer to the word just given up, until the next word's first letter.
  std::optional<std::string> given_up;
  std::optional<std::string> clue;
  // As in Pattern.
  std::vector<std::size_t> given;
  std::vector<std::size_t> unfound;
  bool right_to_left = false;
  // In the spelling mode: the word to say or show, and the wrong tries at it.
  std::optional<std::string> say;
  std::vector<std::string> tries;
  // How many words `retry_missed` would now bring back, and whether this is one of them.
  std::size_t missed_words = 0;
  bool second_chance = false;
};
BOOST_DESCRIBE_STRUCT(SeatView, (),
                      (phase, category, categories, pattern, hits, misses, petals, points, score,
                       words_won, answer, words_left, given_up, clue, given, unfound, right_to_left,
                       say, tries, missed_words, second_chance))

struct Standing {
  SeatId seat{};
  std::string name;
  int words_won = 0;
  int words_lost = 0;
  int score = 0;
  int words_given_up = 0;
  // From 1. Equal scores share a place, and a player with no points has none.
  std::optional<int> place;
};
BOOST_DESCRIBE_STRUCT(Standing, (),
                      (seat, name, words_won, words_lost, score, words_given_up, place))

struct MissedWord {
  std::string text;
  // How many have lost it or given it up, once or more.
  int players = 0;
};
BOOST_DESCRIBE_STRUCT(MissedWord, (), (text, players))

struct HostView {
  // The highest score first.
  std::vector<Standing> players;
  Items items;
  // At most ten of the host's words, the most missed first.
  std::vector<MissedWord> most_missed;
};
BOOST_DESCRIBE_STRUCT(HostView, (), (players, items, most_missed))

struct Results {
  std::vector<Standing> players;
};
BOOST_DESCRIBE_STRUCT(Results, (), (players))

SharedView shared_view(const Table<Rose>& table);
SeatView seat_view(const Table<Rose>& table, SeatId seat);
HostView host_view(const Table<Rose>& table);
Results results(const Review<Rose>& review);
Sheet results_sheet(const Review<Rose>& review);

}  // namespace parlour::rose

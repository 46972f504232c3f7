#pragma once

#include "base/sheet.hpp"
#include "games/rose/rules.hpp"

namespace parlour::rose {

struct SharedView {
  // How many of the host's own words are in play, or null with the built-in categories.
  std::optional<std::size_t> words;
};
BOOST_DESCRIBE_STRUCT(SharedView, (), (words))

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
};
BOOST_DESCRIBE_STRUCT(SeatView, (),
                      (phase, category, categories, pattern, hits, misses, petals, points, score,
                       words_won, answer, words_left, given_up))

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

struct HostView {
  // The highest score first.
  std::vector<Standing> players;
  Items items;
};
BOOST_DESCRIBE_STRUCT(HostView, (), (players, items))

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

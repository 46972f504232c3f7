#pragma once

#include "games/rose/views.hpp"
#include "support/test_table.hpp"

namespace parlour::rose {

// One player, with the built-in categories or with a host's own words.
struct Solo : TestTable<Rose> {
  explicit Solo(const Options& options = {}) : TestTable(built_in_categories(), options) {}

  SeatView view() const { return seat(ana); }
  std::string answer() const { return table().seat_of(ana).word->answer; }
  Outcome choose(std::string category) { return play(ana, Choose{std::move(category)}); }
  Outcome guess(std::string letter) { return play(ana, Guess{std::move(letter)}); }

  void try_letters(std::string_view letters) {
    for (const char letter : letters) ASSERT_THAT(guess({letter}), Accepted());
  }

  void give_up() {
    try_letters("q");
    ASSERT_THAT(play(ana, Next{}), Accepted());
  }

  SeatId ana = join("Ana");
};

inline Solo dealt(std::vector<std::string> words) {
  Solo solo{{std::move(words)}};
  EXPECT_THAT(solo.choose("custom"), Accepted());
  return solo;
}

}  // namespace parlour::rose

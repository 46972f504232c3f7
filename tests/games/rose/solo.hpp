#pragma once

#include "base/text.hpp"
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

  Outcome spell(std::string word) { return play(ana, Spell{std::move(word)}); }
  Outcome next() { return play(ana, Next{}); }

  void try_letters(std::string_view letters) {
    for (const char32_t letter : text::decode(letters)) {
      ASSERT_THAT(guess(text::encode({&letter, 1})), Accepted());
    }
  }

  void give_up() {
    try_letters("q");
    ASSERT_THAT(play(ana, Next{}), Accepted());
  }

  SeatId ana = join("Ana");
};

inline Options with_words(const std::vector<std::string>& words, Options options = {}) {
  options.words.emplace(words.begin(), words.end());
  return options;
}

inline Solo dealt(const std::vector<std::string>& words, Options options = {}) {
  Solo solo{with_words(words, std::move(options))};
  EXPECT_THAT(solo.choose("custom"), Accepted());
  return solo;
}

}  // namespace parlour::rose

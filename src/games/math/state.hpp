#pragma once

#include <vector>

#include "games/math/troubles.hpp"
#include "rules/rounds.hpp"

namespace parlour::math {

// Any longer on one problem counts as this.
inline constexpr Millis longest_time = 60s;

struct Shared : rounds::Shared<Setting> {
  std::vector<Fact> deck;

  std::size_t place_of(int index) const { return static_cast<std::size_t>(index) % deck.size(); }
  const Fact& problem(int index) const { return deck.at(place_of(index)); }
};
BOOST_DESCRIBE_STRUCT(Shared, (rounds::Shared<Setting>), (deck))

// A miss in the latest round.
struct Mistake {
  int index = 0;
  // None for a problem that was left open.
  std::optional<int> value;
  // How long the problem had been open.
  Millis ms{};
};
BOOST_DESCRIBE_STRUCT(Mistake, (), (index, value, ms))

// Only a right answer moves on, so the score is also the index of the open problem.
struct Player : rounds::Player<Setting> {
  static constexpr std::size_t max_mistakes = 100;
  // A problem that has been open this long at the bell is missed.
  static constexpr Millis long_open = 5s;

  Paces paces;
  Troubles troubles;
  // The latest come last, and the oldest make way for them.
  std::vector<Mistake> mistakes;
  // The round's totals for each place in the deck, as far as it has been played.
  std::vector<Millis> solving_times;
  std::vector<int> miss_counts;

  void enter(const Shared& shared);
  void leave(const Shared& shared, Time bell, bool cut_off);
  Played played(const Shared& shared) const;

  // These act on the open problem. `ms` is what the player's own stopwatch says.
  void solve(const Shared& shared, Time now, std::optional<Millis> ms);
  void miss(const Shared& shared, Time now, std::optional<Millis> ms, std::optional<int> value);

  bool has_missed_open_problem() const;
  Millis open_for(Time now) const;
};
BOOST_DESCRIBE_STRUCT(Player, (rounds::Player<Setting>),
                      (paces, troubles, mistakes, solving_times, miss_counts))

}  // namespace parlour::math

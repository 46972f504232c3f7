#pragma once

#include <vector>

#include "games/math/lesson.hpp"
#include "rules/rounds.hpp"

namespace parlour::math {

// Any longer on one problem counts as this.
inline constexpr Millis longest_time = 60s;

struct Shared : rounds::Shared<Setting> {
  // Everyone's problems or, in a personal round, the ladder from which each lesson is planned.
  std::vector<Fact> deck;

  bool has_last_question() const { return setting && setting->count; }
};
BOOST_DESCRIBE_STRUCT(Shared, (rounds::Shared<Setting>), (deck))

// A miss in the latest round.
struct Mistake {
  int index = 0;
  // None for a problem that was passed, or left open.
  std::optional<int> value;
  // How long the problem had been open.
  Millis ms{};
  // In the player's lesson, if they have one.
  IfAny<std::size_t> place;
};
BOOST_DESCRIBE_STRUCT(Mistake, (), (index, value, ms, place))

struct Player : rounds::Player<Setting> {
  static constexpr std::size_t max_mistakes = 100;
  // A problem that has been open this long at the bell is missed.
  static constexpr Millis long_open = 5s;

  Paces paces;
  Troubles troubles;
  // The start of the latest round in which they made a move.
  IfAny<Time> last_played;

  // The rest is about the latest round.
  IfAny<Lesson> lesson;
  // The problems that they left, or ran out of time on.
  int passed = 0;
  bool has_moved = false;
  // The problem that was open when they were removed. They could not answer it, so it is no miss.
  IfAny<int> removed_at;
  // The latest come last, and the oldest make way for them.
  std::vector<Mistake> mistakes;
  // Totals for each place in the deck or the lesson, as far as it has been played.
  std::vector<int> right_counts;
  std::vector<Millis> solving_times;
  std::vector<int> miss_counts;

  void enter(const Shared& shared);
  void leave(const Shared& shared, Time bell, bool cut_off);
  Played played(const Shared& shared) const;

  int open_index() const { return score + passed; }
  bool has_finished(const Shared& shared) const;
  // The open one, or one of those that are sent with it.
  Fact problem(const Shared& shared, int index) const;
  Fact missed_fact(const Shared& shared, const Mistake& mistake) const;

  // These act on the open problem. `ms` is what the player's own stopwatch says.
  void solve(const Shared& shared, Time now, std::optional<Millis> ms, Random& random);
  void miss(const Shared& shared, Time now, std::optional<Millis> ms, std::optional<int> value,
            Random& random);
  void pass(const Shared& shared, Time now, std::optional<Millis> ms, Random& random);
  // Someone who is `cut_off` may have answered, so it is not held against them.
  void run_out(const Shared& shared, Time now, bool cut_off, Random& random);

 private:
  std::size_t place_of(const Shared& shared, int index) const;
  Fact fact_at(const Shared& shared, std::size_t place) const;
  void note_miss(const Shared& shared, Millis taken, std::optional<int> value);
  void give_up(const Shared& shared, Time now, std::optional<Millis> missed_after, Random& random);
  bool has_missed_open_problem() const;
  bool was_interrupted() const { return removed_at.value_or(-1) == open_index(); }
  Millis open_for(Time now) const;
};
BOOST_DESCRIBE_STRUCT(Player, (rounds::Player<Setting>),
                      (paces, troubles, last_played, lesson, passed, has_moved, mistakes,
                       right_counts, solving_times, miss_counts, removed_at))

}  // namespace parlour::math

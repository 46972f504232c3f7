#pragma once

#include "games/math/ladder.hpp"

namespace parlour::math {

// Enough that a quick child plays on through half a minute of bad Wi-Fi.
inline constexpr int problems_sent = 24;
// After a miss, the problems beyond this many are dealt again. Nothing else changes them.
inline constexpr int problems_fixed = 3;

// One player's own problems in a personal round. They are dealt ahead as if each will be answered
// rightly. It is saved with every answer, so it is lists of numbers.
struct Lesson {
  // These four have an entry for each fact, the easiest first. A fact is known by its place here.
  std::vector<FactId> facts;
  std::vector<Grasp> grasps;
  // One more than the index at which it was last met in this round, or 0.
  std::vector<int> met;
  std::vector<int> misses;

  int open_index = 0;
  // The places of the open problem and of those after it.
  std::vector<std::size_t> ahead;
  // The indexes of the recent problems that were missed, and of those ahead that may well be.
  std::vector<int> hard;
  // The index of the latest problem that was a new fact.
  int latest_new = 0;

  static Lesson plan(const std::vector<Rung>& rungs, Random& random);

  std::size_t place_of(int index) const {
    return ahead.at(static_cast<std::size_t>(index - open_index));
  }

  // These act on the open problem. `move_on` takes a time only for an answer at the first try.
  void miss(Random& random);
  void move_on(std::optional<Millis> taken, Random& random);
};
BOOST_DESCRIBE_STRUCT(Lesson, (), (facts, grasps, met, misses, open_index, ahead, hard, latest_new))

}  // namespace parlour::math

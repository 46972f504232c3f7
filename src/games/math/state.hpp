#pragma once

#include <vector>

#include "games/math/paces.hpp"
#include "rules/rounds.hpp"

namespace parlour::math {

struct Shared : rounds::Shared<Setting> {
  std::vector<Fact> deck;

  const Fact& problem(int index) const {
    return deck.at(static_cast<std::size_t>(index) % deck.size());
  }
};
BOOST_DESCRIBE_STRUCT(Shared, (rounds::Shared<Setting>), (deck))

// Only a right answer moves on, so the score is also the index of the open problem.
struct Player : rounds::Player<Setting> {
  Paces paces;
};
BOOST_DESCRIBE_STRUCT(Player, (rounds::Player<Setting>), (paces))

}  // namespace parlour::math

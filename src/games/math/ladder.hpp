#pragma once

#include "base/random.hpp"
#include "games/math/grasp.hpp"

// Which facts a personal round is about.
namespace parlour::math {

// The setting's facts from the easiest to the hardest, each once. A large setting gives a sample.
std::vector<Fact> ladder_of(const Setting& setting, Random& random);

struct Rung {
  Fact fact;
  Grasp grasp{};
};

// Few enough for a seat's record, and still the easiest first: the player's weak facts within the
// setting, and others from all along the ladder.
std::vector<Rung> choose_facts(const std::vector<Fact>& ladder, const Setting& setting,
                               const Grasps& grasps);

}  // namespace parlour::math

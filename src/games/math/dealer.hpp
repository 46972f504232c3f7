#pragma once

#include "base/random.hpp"
#include "games/math/paces.hpp"

namespace parlour::math {

// A round's problems: more than a child can answer in its time. Whoever does reach the end goes
// round again, and the rules on repeats and trivial problems hold across that join too.
// `paces` matters only for practice.
std::vector<Fact> deal(const Setting& setting, const Paces& paces, Random& random);

}  // namespace parlour::math

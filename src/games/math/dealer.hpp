#pragma once

#include "base/random.hpp"
#include "games/math/troubles.hpp"

namespace parlour::math {

// A round's problems: its `count`, or else more than a child can answer in its time. Whoever does
// reach the end goes round again, and the rules on repeats and trivial problems hold across that
// join too. `paces` and `troubles` matter only for practice.
std::vector<Fact> deal(const Setting& setting, const Paces& paces, const Troubles& troubles,
                       Random& random);

// Keeps each fact one way round, chosen by chance, and shuffles them.
void keep_each_once(std::vector<Fact>& facts, Random& random);

}  // namespace parlour::math

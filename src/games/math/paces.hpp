#pragma once

#include <map>
#include <vector>

#include "base/time.hpp"
#include "games/math/facts.hpp"

namespace parlour::math {

// A fact as one number. 7 × 8 and 8 × 7 are the same fact, and so are 7 + 8 and 8 + 7.
enum class FactId : int {};

FactId id_of(Fact fact);
// A number that `fact_of` turns back into the fact as it is written, which `id_of` may not.
FactId code_of(const Fact& fact);
Fact fact_of(FactId id);

// How fast a player answers each fact. This is saved with every answer, so it is kept small: a
// number for each fact, which holds its id and its time in tenths of a second.
struct Paces {
  // Room for all four operations with tables up to 12. The longest unseen is forgotten first.
  static constexpr std::size_t max_facts = 500;

  std::vector<int> packed;

  // The new time counts for half, so one slip or one lucky go does not decide.
  void record(const Fact& fact, Millis taken);
  std::map<FactId, Millis> times() const;
};
BOOST_DESCRIBE_STRUCT(Paces, (), (packed))

}  // namespace parlour::math

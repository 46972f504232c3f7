#pragma once

#include <vector>

#include "games/math/paces.hpp"

namespace parlour::math {

// A fact that a player has missed, in any round.
struct Trouble {
  FactId id{};
  int wrong = 0;
  // How long it had been open at the latest miss.
  Millis ms{};
  // How many more times it must be answered at the first try to count as learnt.
  int owed = 0;

  bool is_shaky() const { return owed > 0; }
};
BOOST_DESCRIBE_STRUCT(Trouble, (), (id, wrong, ms, owed))

struct Troubles {
  // These are saved with every answer. The learnt are forgotten first, then the oldest.
  static constexpr std::size_t max_facts = 100;
  static constexpr int answers_to_learn = 3;

  std::vector<Trouble> facts;

  void record_miss(const Fact& fact, Millis open_for);
  void record_first_try(const Fact& fact);
  bool is_shaky(const Fact& fact) const;
};
BOOST_DESCRIBE_STRUCT(Troubles, (), (facts))

}  // namespace parlour::math

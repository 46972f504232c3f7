#include "games/math/troubles.hpp"

#include <algorithm>

namespace parlour::math {

void Troubles::record_miss(const Fact& fact, Millis open_for) {
  Trouble trouble{.id = id_of(fact), .wrong = 1, .ms = open_for, .owed = answers_to_learn};
  if (const auto known = std::ranges::find(facts, trouble.id, &Trouble::id); known != facts.end()) {
    trouble.wrong += known->wrong;
    facts.erase(known);
  } else if (facts.size() == max_facts) {
    const auto learnt = std::ranges::find(facts, false, &Trouble::is_shaky);
    facts.erase(learnt == facts.end() ? facts.begin() : learnt);
  }
  facts.push_back(trouble);
}

void Troubles::record_first_try(const Fact& fact) {
  const auto known = std::ranges::find(facts, id_of(fact), &Trouble::id);
  if (known != facts.end() && known->is_shaky()) --known->owed;
}

bool Troubles::is_shaky(const Fact& fact) const {
  const auto known = std::ranges::find(facts, id_of(fact), &Trouble::id);
  return known != facts.end() && known->is_shaky();
}

}  // namespace parlour::math

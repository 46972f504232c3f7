#include "games/math/paces.hpp"

#include <algorithm>

namespace parlour::math {
namespace {

constexpr int operations = 4;
constexpr int numbers = largest_number + 1;
constexpr Millis step = 100ms;
constexpr int steps = 256;

FactId id_in(int packed) { return FactId{packed / steps}; }
Millis time_in(int packed) { return packed % steps * step; }

int pack(FactId id, Millis time) {
  return static_cast<int>(id) * steps + static_cast<int>((time + step / 2) / step);
}

}  // namespace

FactId id_of(Fact fact) {
  if (fact.commutes() && fact.a > fact.b) std::swap(fact.a, fact.b);
  return code_of(fact);
}

FactId code_of(const Fact& fact) {
  return FactId{(fact.a * numbers + fact.b) * operations + static_cast<int>(fact.operation)};
}

Fact fact_of(FactId id) {
  const int pair = static_cast<int>(id) / operations;
  return {pair / numbers, Operation{static_cast<int>(id) % operations}, pair % numbers};
}

void Paces::record(const Fact& fact, Millis taken) {
  const FactId id = id_of(fact);
  Millis time = std::clamp(taken, step, (steps - 1) * step);
  if (const auto known = std::ranges::find(packed, id, id_in); known != packed.end()) {
    time = (time + time_in(*known)) / 2;
    packed.erase(known);
  }
  if (packed.size() == max_facts) packed.erase(packed.begin());
  packed.push_back(pack(id, time));
}

std::map<FactId, Millis> Paces::times() const {
  std::map<FactId, Millis> all;
  for (const int each : packed) all.emplace(id_in(each), time_in(each));
  return all;
}

}  // namespace parlour::math

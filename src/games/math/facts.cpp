#include "games/math/facts.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace parlour::math {
namespace {

bool has_whole_answer(const Fact& fact) {
  if (fact.operation == Operation::subtract) return fact.a >= fact.b;
  if (fact.operation == Operation::divide) return fact.b > 0 && fact.a % fact.b == 0;
  return true;
}

std::vector<Fact> table_of(Operation operation, int table, int max) {
  std::vector<Fact> facts;
  for (int times = 1; times <= max; ++times) {
    if (operation == Operation::divide) {
      facts.push_back({table * times, operation, table});
    } else {
      facts.push_back({table, operation, times});
      if (times != table) facts.push_back({times, operation, table});
    }
  }
  return facts;
}

}  // namespace

int Fact::result() const {
  if (operation == Operation::add) return a + b;
  if (operation == Operation::subtract) return a - b;
  return operation == Operation::multiply ? a * b : a / b;
}

int Fact::largest_term() const {
  return std::max(operation == Operation::divide ? result() : a, b);
}

bool Fact::is_playable() const {
  return operation != Operation::mixed && a >= 0 && b >= 0 && has_whole_answer(*this) &&
         largest_term() <= largest_number;
}

bool Fact::is_trivial() const {
  const bool cancels = operation == Operation::subtract || operation == Operation::divide;
  return a <= 1 || b <= 1 || (cancels && a == b);
}

std::string as_text(const std::vector<Fact>& facts) {
  constexpr std::array signs{" + ", " − ", " × ", " ÷ "};
  std::string text;
  for (const auto& [a, operation, b] : facts) {
    if (!text.empty()) text += "; ";
    text += std::to_string(a) + signs.at(static_cast<std::size_t>(operation)) + std::to_string(b);
  }
  return text;
}

bool Setting::operator==(const Setting& other) const {
  const auto fields = [](const Setting& setting) {
    const std::optional<std::vector<Fact>>& chosen = setting.facts;
    return std::tie(setting.operation, setting.max, setting.table, setting.practise,
                    setting.seconds, chosen);
  };
  return fields(*this) == fields(other);
}

std::vector<Fact> facts_of(Operation operation, const Setting& setting) {
  if (setting.table) return table_of(operation, *setting.table, setting.max);
  std::vector<Fact> facts;
  for (int a = 0; a <= setting.max; ++a) {
    for (int b = 0; b <= setting.max; ++b) {
      if (const Fact fact{a, operation, b}; has_whole_answer(fact)) facts.push_back(fact);
    }
  }
  return facts;
}

}  // namespace parlour::math

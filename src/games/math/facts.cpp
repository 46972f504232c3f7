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

// Comparing two IfAny is ambiguous.
template <class T>
const std::optional<T>& plain(const IfAny<T>& value) {
  return value;
}

std::vector<int> tables_of(const Setting& setting) {
  return setting.table ? std::vector{*setting.table} : setting.tables.value_or(std::vector<int>{});
}

// Taking away and dividing undo the table's sums and products: 15 − 7, or 56 ÷ 7.
Fact fact_in_table(Operation operation, int table, int other) {
  if (operation == Operation::subtract) return {table + other, operation, table};
  if (operation == Operation::divide) return {table * other, operation, table};
  return {table, operation, other};
}

// The number that goes with the table runs from this to the maximum.
int lowest_in_table(Operation operation) {
  return operation == Operation::add || operation == Operation::subtract ? 0 : 1;
}

std::vector<Fact> facts_in(const std::vector<int>& tables, Operation operation, int max) {
  std::vector<Fact> facts;
  for (const int table : tables) {
    for (int other = lowest_in_table(operation); other <= max; ++other) {
      const Fact fact = fact_in_table(operation, table, other);
      if (!fact.is_playable()) continue;
      facts.push_back(fact);
      const bool other_table_has_it = table <= max && std::ranges::binary_search(tables, other);
      if (fact.commutes() && other != table && !other_table_has_it)
        facts.push_back({other, operation, table});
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
    return std::tie(setting.operation, setting.max, setting.table, setting.practise,
                    setting.seconds, plain(setting.facts), plain(setting.tables),
                    plain(setting.personal), plain(setting.count), plain(setting.seconds_each),
                    plain(setting.check));
  };
  return fields(*this) == fields(other);
}

bool Setting::allows(const Fact& fact) const {
  const Fact turned = fact.commutes() ? Fact{fact.b, fact.operation, fact.a} : fact;
  if (facts) {
    return std::ranges::any_of(*facts,
                               [&](const Fact& own) { return own == fact || own == turned; });
  }
  if (operation != Operation::mixed && operation != fact.operation) return false;
  if (!table && !tables) return std::max(fact.a, fact.b) <= max;
  const auto is_in_tables = [&](const Fact& one) {
    const int other = one.commutes() ? one.a : one.result();
    const bool is_chosen = table ? one.b == *table : std::ranges::binary_search(*tables, one.b);
    return is_chosen && other >= lowest_in_table(one.operation) && other <= max;
  };
  return is_in_tables(fact) || is_in_tables(turned);
}

std::vector<std::vector<Fact>> groups_of_facts(const Setting& setting) {
  if (setting.facts) return {*setting.facts};
  std::vector<std::vector<Fact>> groups;
  using enum Operation;
  for (const Operation operation : {add, subtract, multiply, divide}) {
    if (setting.operation != operation && setting.operation != mixed) continue;
    groups.push_back(facts_of(operation, setting));
  }
  return groups;
}

std::vector<Fact> facts_of(Operation operation, const Setting& setting) {
  if (setting.table || setting.tables) return facts_in(tables_of(setting), operation, setting.max);
  std::vector<Fact> facts;
  for (int a = 0; a <= setting.max; ++a) {
    for (int b = 0; b <= setting.max; ++b) {
      if (const Fact fact{a, operation, b}; has_whole_answer(fact)) facts.push_back(fact);
    }
  }
  return facts;
}

}  // namespace parlour::math

#include "games/math/dealer.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "base/json_write.hpp"

namespace parlour::math {
namespace {

using enum Operation;
using testing::IsEmpty;

std::vector<Fact> dealt(const Setting& setting, const Paces& paces = {},
                        const Troubles& troubles = {}) {
  Random random{static_cast<std::uint64_t>(setting.max)};
  return deal(setting, paces, troubles, random);
}

// The rules are written out again here, so that a slip in Fact cannot hide itself.
bool is_trivial(const Fact& fact) {
  const bool by_itself =
      fact.a == fact.b && (fact.operation == subtract || fact.operation == divide);
  return by_itself || fact.a == 0 || fact.a == 1 || fact.b == 0 || fact.b == 1;
}

bool works_out(const Fact& fact) {
  const auto [a, operation, b] = fact;
  if (operation == add) return fact.result() == a + b;
  if (operation == subtract) return a >= b && fact.result() + b == a;
  if (operation == multiply) return fact.result() == a * b;
  return operation == divide && b != 0 && fact.result() * b == a;
}

// The first rule that a deck breaks when it is played round and round, if any.
std::string fault_in(const std::vector<Fact>& deck, const Setting& setting) {
  for (std::size_t at = 0; at < deck.size(); ++at) {
    const auto after = [&](std::size_t steps) { return deck[(at + steps) % deck.size()]; };
    const Fact fact = deck[at];
    const auto fault = [&](const char* what) { return what + (": " + json::write(fact)); };
    if (setting.operation != mixed && fact.operation != setting.operation)
      return fault("operation");
    if (!works_out(fact)) return fault("no whole answer");
    if (fact == after(1)) return fault("twice in a row");
    if (Fact{fact.b, fact.operation, fact.a} == after(1)) return fault("then turned round");
    const bool in_range = std::min(fact.a, fact.b) >= 0 && std::max(fact.a, fact.b) <= setting.max;
    if (!setting.table && !in_range) return fault("out of range");
    const bool another = is_trivial(after(1)) || is_trivial(after(2)) || is_trivial(after(3));
    if (setting.max >= 10 && is_trivial(fact) && another) return fault("two trivial in four");
  }
  return "";
}

TEST(MathDealer, KeepsEveryRuleForEveryOperationAtEveryMaximum) {
  for (const Operation operation : {add, subtract, multiply, divide, mixed}) {
    for (int max = 1; max <= 100; ++max) {
      for (const Setting& setting : {Setting{.operation = operation, .max = max},
                                     Setting{operation, max, std::nullopt, true, 5}}) {
        EXPECT_THAT(fault_in(dealt(setting), setting), IsEmpty()) << json::write(setting);
      }
    }
  }
}

TEST(MathDealer, AThousandProblemsWithAMaximumOfOneAreAllSound) {
  for (const Operation operation : {add, subtract, multiply, divide, mixed}) {
    const Setting setting{.operation = operation, .max = 1};
    EXPECT_EQ(dealt(setting).size(), 1000U);
    EXPECT_THAT(fault_in(dealt(setting), setting), IsEmpty());
  }
}

TEST(MathDealer, KeepsTheRulesForEveryTableFromTwo) {
  for (const Operation operation : {multiply, divide}) {
    for (int table = 2; table <= 100; ++table) {
      for (const int max : {2, 10, 12, 100}) {
        const Setting setting{.operation = operation, .max = max, .table = table, .seconds = 30};
        EXPECT_THAT(fault_in(dealt(setting), setting), IsEmpty()) << json::write(setting);
      }
    }
  }
}

TEST(MathDealer, ATableHoldsJustItsOwnFacts) {
  using Pairs = std::set<std::pair<int, int>>;
  const auto pairs = [](Operation operation) {
    Pairs all;
    for (const Fact& fact : dealt({operation, 12, 7})) all.emplace(fact.a, fact.b);
    return all;
  };
  Pairs products;
  Pairs quotients;
  for (int times = 1; times <= 12; ++times) {
    products.insert({{7, times}, {times, 7}});
    quotients.emplace(7 * times, 7);
  }
  EXPECT_EQ(pairs(multiply), products);
  EXPECT_EQ(pairs(divide), quotients);
}

TEST(MathDealer, TheRulesGiveWayWhereATableNeedsIt) {
  EXPECT_THAT(dealt({divide, 1, 7}), testing::Each(Fact{7, divide, 7}));
  const std::vector<Fact> seven_by_one = dealt({multiply, 1, 7});
  EXPECT_EQ(std::ranges::adjacent_find(seven_by_one), seven_by_one.end());
  const std::vector<Fact> ones = dealt({multiply, 12, 1});
  EXPECT_EQ(std::ranges::adjacent_find(ones), ones.end());
}

TEST(MathDealer, AMixHoldsEachOperationAboutEqually) {
  const std::vector<Fact> deck = dealt({mixed, 100});
  for (const Operation operation : {add, subtract, multiply, divide}) {
    EXPECT_NEAR(std::ranges::count(deck, operation, &Fact::operation), 250, 50);
  }
}

TEST(MathDealer, PracticeFavoursBothTheSlowAndTheUnseen) {
  const Setting setting{.operation = multiply, .max = 12, .practise = true};
  const auto is_slow = [](const Fact& fact) { return fact.a == 7 || fact.b == 7; };
  const auto is_unseen = [&](const Fact& fact) { return !is_slow(fact) && fact.a + fact.b > 20; };
  Paces paces;
  for (const Fact& fact : facts_of(multiply, setting)) {
    if (!is_unseen(fact)) paces.record(fact, is_slow(fact) ? 2500ms : 800ms);
  }
  const std::vector<Fact> deck = dealt(setting, paces);
  EXPECT_GT(std::ranges::count_if(deck, is_slow), 350);
  EXPECT_GT(std::ranges::count_if(deck, is_unseen), 350);
}

}  // namespace
}  // namespace parlour::math

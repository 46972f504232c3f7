#include "games/math/dealer.hpp"

#include <algorithm>
#include <array>
#include <boost/unordered/unordered_flat_set.hpp>

namespace parlour::math {
namespace {

// One problem in this many may be trivial, from this maximum up.
constexpr std::size_t trivial_period = 4;
constexpr int max_that_limits_trivial = 10;

constexpr std::size_t problems_a_second = 4;
constexpr std::size_t most_problems = 1000;
static_assert(problems_a_second % trivial_period == 0 && most_problems % trivial_period == 0);

// What the next problem should not be.
struct Avoid {
  std::vector<Fact> neighbours;
  bool trivial = false;
  // A neighbour the other way round, such as 9 × 7 beside 7 × 9.
  bool turned = true;

  bool allows(const Fact& fact) const {
    if (trivial && fact.is_trivial()) return false;
    return std::ranges::none_of(neighbours, [&](const Fact& neighbour) {
      return turned ? id_of(neighbour) == id_of(fact) : neighbour == fact;
    });
  }
};

// Gives out each fact before it gives any again, as far as what is to be avoided lets it.
struct Bag {
  std::vector<Fact> all;
  std::vector<Fact> left;

  std::optional<Fact> draw(const Avoid& avoid, Random& random) {
    const auto fits = [&](const Fact& fact) { return avoid.allows(fact); };
    if (std::ranges::none_of(all, fits)) return std::nullopt;
    if (std::ranges::none_of(left, fits)) {
      left = all;
      random.shuffle(left);
    }
    const auto found = std::find_if(left.rbegin(), left.rend(), fits);
    const Fact fact = *found;
    left.erase(std::next(found).base());
    return fact;
  }
};

// Anything over three seconds is slow, and so is what stands out for a player who is faster.
Millis slow_above(const std::map<FactId, Millis>& times) {
  std::vector<Millis> sorted;
  sorted.reserve(times.size());
  for (const auto& [id, time] : times) sorted.push_back(time);
  std::ranges::sort(sorted);
  return sorted.empty() ? 3s : std::min<Millis>(3s, sorted[sorted.size() / 2] * 3 / 2);
}

class Dealer {
 public:
  Dealer(const Setting& setting, const Paces& paces, const Troubles& troubles, Random& random)
      : random_(random) {
    for (std::vector<Fact>& facts : groups_of_facts(setting)) {
      if (setting.count) keep_each_once(facts, random);
      by_operation_.push_back({std::move(facts)});
    }
    if (setting.practise) gather_weak_facts(paces.times(), troubles);
  }

  Fact next(Avoid avoid) {
    if (const auto weak = draw_weak(avoid)) return *weak;
    Bag& bag = by_operation_[random_.below(by_operation_.size())];
    if (const auto fact = bag.draw(avoid, random_)) return *fact;
    // The 1 times table has only trivial facts, and a table up to 1 may have only one.
    avoid.trivial = false;
    if (const auto fact = bag.draw(avoid, random_)) return *fact;
    avoid.turned = false;
    return bag.draw(avoid, random_).value_or(bag.all.front());
  }

 private:
  void gather_weak_facts(const std::map<FactId, Millis>& times, const Troubles& troubles) {
    const Millis limit = slow_above(times);
    for (const Bag& bag : by_operation_) {
      for (const Fact& fact : bag.all) {
        const auto known = times.find(id_of(fact));
        if (troubles.is_shaky(fact)) {
          missed_.all.push_back(fact);
        } else if (known == times.end()) {
          unseen_.all.push_back(fact);
        } else if (known->second > limit) {
          slow_.all.push_back(fact);
        }
      }
    }
  }

  // One turn in five is a breather. The missed get half of the others, and the slow share the rest
  // equally with the unseen, however many those are.
  std::optional<Fact> draw_weak(const Avoid& avoid) {
    if (random_.one_in(5)) return std::nullopt;
    if (random_.one_in(2)) {
      if (const auto missed = missed_.draw(avoid, random_)) return missed;
    }
    const bool slow_first = random_.one_in(2);
    for (Bag* bag : {slow_first ? &slow_ : &unseen_, slow_first ? &unseen_ : &slow_, &missed_}) {
      if (const auto fact = bag->draw(avoid, random_)) return fact;
    }
    return std::nullopt;
  }

  Random& random_;
  std::vector<Bag> by_operation_;
  Bag missed_;
  Bag slow_;
  Bag unseen_;
};

// Ten facts with both numbers from the harder tables, ten with one, and five with neither.
std::vector<Fact> deal_check(const Setting& setting, Random& random) {
  const auto hard = [](int table) { return (table >= 6 && table <= 9) || table == 12 ? 1U : 0U; };
  std::array wanted{5, 10, 10};
  std::vector<Fact> facts = facts_of(Operation::multiply, setting);
  keep_each_once(facts, random);
  std::vector<Fact> deck;
  for (const Fact& fact : facts) {
    if (!fact.is_trivial() && wanted.at(hard(fact.a) + hard(fact.b))-- > 0) deck.push_back(fact);
  }
  random.shuffle(deck);
  return deck;
}

}  // namespace

void keep_each_once(std::vector<Fact>& facts, Random& random) {
  random.shuffle(facts);
  boost::unordered_flat_set<FactId> seen;
  std::vector<Fact> kept;
  for (const Fact& fact : facts) {
    if (seen.insert(id_of(fact)).second) kept.push_back(fact);
  }
  // A fact that was there both ways round would otherwise tend to come early.
  random.shuffle(kept);
  facts = std::move(kept);
}

std::vector<Fact> deal(const Setting& setting, const Paces& paces, const Troubles& troubles,
                       Random& random) {
  if (setting.check) return deal_check(setting, random);
  const std::size_t for_clock = problems_a_second * static_cast<std::size_t>(setting.seconds);
  const std::size_t enough = for_clock == 0 ? most_problems : std::min(for_clock, most_problems);
  const std::size_t count = setting.count ? static_cast<std::size_t>(*setting.count) : enough;

  const bool limits_trivial = setting.max >= max_that_limits_trivial && !setting.facts;

  Dealer dealer{setting, paces, troubles, random};
  std::vector<Fact> deck;
  for (std::size_t place = 1; place <= count; ++place) {
    Avoid avoid{.trivial = limits_trivial && place % trivial_period != 0};
    if (place > 1) avoid.neighbours.push_back(deck.back());
    if (place == count && !setting.count) avoid.neighbours.push_back(deck.front());
    deck.push_back(dealer.next(std::move(avoid)));
  }
  return deck;
}

}  // namespace parlour::math

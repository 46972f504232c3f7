#include "games/math/ladder.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "games/math/dealer.hpp"

namespace parlour::math {
namespace {

constexpr std::size_t longest_ladder = 400;
constexpr std::size_t most_rungs = 120;
constexpr std::size_t most_weak_rungs = 60;

// The order in which schools tend to teach them: 2, 10 and 5 first, and 7 and 12 last.
int place_of_table(int table) {
  constexpr std::array places{3, 3, 0, 3, 4, 2, 7, 9, 8, 6, 1, 5, 10};
  return table < std::ssize(places) ? places.at(static_cast<std::size_t>(table)) : table;
}

// Doubles and adding ten are learnt early, and crossing a ten late.
int difficulty_of_sum(int small, int large) {
  if (small == large || small == 10 || large == 10) return std::min(small, 3);
  return small + (small % 10 + large % 10 > 10 ? 2 : 0);
}

int difficulty_of(const Fact& fact) {
  const int other = fact.commutes() ? fact.a : fact.result();
  const int small = std::min(other, fact.b);
  const int large = std::max(other, fact.b);
  const bool is_sum = fact.operation == Operation::add || fact.operation == Operation::subtract;
  const int kind = is_sum ? difficulty_of_sum(small, large)
                          : std::min(place_of_table(small), place_of_table(large));
  return kind + std::max(0, large - 12) + (fact.commutes() ? 0 : 1);
}

template <class T>
void thin_evenly(std::vector<T>& items, std::size_t most) {
  if (items.size() <= most) return;
  for (std::size_t at = 0; at < most; ++at) items[at] = items[at * items.size() / most];
  items.resize(most);
}

}  // namespace

std::vector<Fact> ladder_of(const Setting& setting, Random& random) {
  std::vector<std::vector<Fact>> groups = groups_of_facts(setting);
  std::vector<Fact> ladder;
  for (std::vector<Fact>& facts : groups) {
    // These are all one rule, and there would be a row of them among the first problems.
    const auto has_zero = [](const Fact& fact) {
      return fact.b == 0 || fact.a == 0 || fact.result() == 0;
    };
    if (!setting.facts && setting.max >= 10 && !std::ranges::all_of(facts, has_zero))
      std::erase_if(facts, has_zero);
    keep_each_once(facts, random);
    facts.resize(std::min(facts.size(), longest_ladder / groups.size()));
    ladder.insert(ladder.end(), facts.begin(), facts.end());
  }
  random.shuffle(ladder);
  std::ranges::stable_sort(ladder, {}, difficulty_of);
  return ladder;
}

std::vector<Rung> choose_facts(const std::vector<Fact>& ladder, const Setting& setting,
                               const Grasps& grasps) {
  const auto is_weak = [](Grasp grasp) { return grasp > Grasp::quick; };
  Grasps off_ladder = grasps;
  std::vector<Rung> rungs;
  for (const Fact& fact : ladder) {
    const auto known = off_ladder.extract(id_of(fact));
    rungs.push_back({fact, known ? known.mapped() : Grasp::unmet});
  }
  for (const auto& [id, grasp] : off_ladder) {
    if (is_weak(grasp) && setting.allows(fact_of(id))) rungs.push_back({fact_of(id), grasp});
  }

  // Each goes by its place, so that equally hard facts keep the ladder's order.
  std::vector<std::size_t> weak;
  std::vector<std::size_t> chosen;
  for (std::size_t at = 0; at < rungs.size(); ++at)
    (is_weak(rungs[at].grasp) ? weak : chosen).push_back(at);
  std::ranges::stable_partition(weak, [&](std::size_t at) { return is_shaky(rungs[at].grasp); });
  weak.resize(std::min(
      weak.size(), std::max(most_weak_rungs, most_rungs - std::min(most_rungs, chosen.size()))));
  thin_evenly(chosen, most_rungs - weak.size());
  chosen.insert(chosen.end(), weak.begin(), weak.end());
  // An unmet fact is judged by those below it, so it goes after the met ones that are as hard.
  std::ranges::sort(chosen, {}, [&](std::size_t at) {
    return std::tuple{difficulty_of(rungs[at].fact), rungs[at].grasp == Grasp::unmet, at};
  });

  std::vector<Rung> kept;
  kept.reserve(chosen.size());
  for (const std::size_t at : chosen) kept.push_back(rungs[at]);
  return kept;
}

}  // namespace parlour::math

#include "games/math/state.hpp"

#include <map>

namespace parlour::math {
namespace {

template <class T>
void add_at(std::vector<T>& totals, std::size_t place, T amount) {
  if (totals.size() <= place) totals.resize(place + 1);
  totals[place] += amount;
}

FactResult empty_result(const Fact& fact) {
  return {fact.a, boost::describe::enum_to_string(fact.operation, ""), fact.b};
}

}  // namespace

void Player::enter(const Shared& shared) {
  rounds::Player<Setting>::enter(shared);
  mistakes.clear();
  solving_times.clear();
  miss_counts.clear();
}

void Player::leave(const Shared& shared, Time bell, bool cut_off) {
  const bool is_stuck = !cut_off && open_for(bell) >= long_open;
  if (is_stuck && !has_missed_open_problem()) miss(shared, bell, std::nullopt, std::nullopt);
  rounds::Player<Setting>::leave(shared, bell, cut_off);
  // A list of facts is too long to keep many of in a record that every answer saves.
  if (!shared.setting->facts) return;
  std::erase_if(bests, [&](const rounds::Best<Setting>& best) {
    return best.setting.facts && best.setting != *shared.setting;
  });
}

Played Player::played(const Shared& shared) const {
  // A problem left open on a screen that nobody touched says nothing about the player.
  const bool only_left_open = mistakes.size() == 1 && !mistakes[0].value;
  if (score == 0 && only_left_open) return {};

  std::map<FactId, FactResult> results;
  const auto result_at = [&](auto index) -> FactResult& {
    const FactId id = id_of(shared.problem(static_cast<int>(index)));
    return results.try_emplace(id, empty_result(fact_of(id))).first->second;
  };
  for (int index = 0; index < score; ++index) ++result_at(index).right;
  for (std::size_t at = 0; at < solving_times.size(); ++at) result_at(at).time += solving_times[at];
  for (std::size_t at = 0; at < miss_counts.size(); ++at) result_at(at).wrong += miss_counts[at];
  for (const Mistake& mistake : mistakes) {
    if (mistake.value) result_at(mistake.index).wrong_answers.push_back(*mistake.value);
  }

  Played all;
  for (auto& [id, result] : results) all.facts.push_back(std::move(result));
  return all;
}

void Player::solve(const Shared& shared, Time now, std::optional<Millis> ms) {
  const Fact& fact = shared.problem(score);
  const Millis taken = ms.value_or(open_for(now));
  add_at(solving_times, shared.place_of(score), taken);
  // A missed fact needs a time, or it would read as never solved.
  if (ms || troubles.is_shaky(fact)) paces.record(fact, taken);
  if (!has_missed_open_problem()) troubles.record_first_try(fact);
  ++score;
  opened_at = now;
}

void Player::miss(const Shared& shared, Time now, std::optional<Millis> ms,
                  std::optional<int> value) {
  const Millis taken = ms.value_or(open_for(now));
  troubles.record_miss(shared.problem(score), taken);
  add_at(miss_counts, shared.place_of(score), 1);
  if (mistakes.size() == max_mistakes) mistakes.erase(mistakes.begin());
  mistakes.push_back({score, value, taken});
}

bool Player::has_missed_open_problem() const {
  return !mistakes.empty() && mistakes.back().index == score;
}

Millis Player::open_for(Time now) const {
  return std::clamp(now - opened_at.value_or(now), 0ms, longest_time);
}

}  // namespace parlour::math

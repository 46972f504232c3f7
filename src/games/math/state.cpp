#include "games/math/state.hpp"

namespace parlour::math {

void Player::enter(const Shared& shared) {
  rounds::Player<Setting>::enter(shared);
  mistakes.clear();
}

void Player::leave(const Shared& shared, Time bell, bool cut_off) {
  const bool is_stuck = !cut_off && open_for(bell) >= long_open;
  if (is_stuck && !has_missed_open_problem()) miss(shared, bell, std::nullopt, std::nullopt);
  rounds::Player<Setting>::leave(shared, bell, cut_off);
}

void Player::solve(const Shared& shared, Time now, std::optional<Millis> ms) {
  const Fact& fact = shared.problem(score);
  // A missed fact needs a time, or it would read as never solved.
  if (ms || troubles.is_shaky(fact)) paces.record(fact, ms.value_or(open_for(now)));
  if (!has_missed_open_problem()) troubles.record_first_try(fact);
  ++score;
  opened_at = now;
}

void Player::miss(const Shared& shared, Time now, std::optional<Millis> ms,
                  std::optional<int> value) {
  const Millis taken = ms.value_or(open_for(now));
  troubles.record_miss(shared.problem(score), taken);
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

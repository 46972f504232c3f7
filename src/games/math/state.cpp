#include "games/math/state.hpp"

#include <map>

namespace parlour::math {
namespace {

template <class T>
void add_at(std::vector<T>& totals, std::size_t place, T amount) {
  if (totals.size() <= place) totals.resize(place + 1);
  totals[place] += amount;
}

template <class T>
T total_at(const std::vector<T>& totals, std::size_t place) {
  return place < totals.size() ? totals[place] : T{};
}

FactResult empty_result(const Fact& fact) {
  return {fact.a, boost::describe::enum_to_string(fact.operation, ""), fact.b};
}

}  // namespace

void Player::enter(const Shared& shared) {
  rounds::Player<Setting>::enter(shared);
  lesson.reset();
  passed = 0;
  has_moved = false;
  removed_at.reset();
  mistakes.clear();
  right_counts.clear();
  solving_times.clear();
  miss_counts.clear();
}

void Player::leave(const Shared& shared, Time bell, bool cut_off) {
  const bool is_stuck =
      !cut_off && !was_interrupted() && !has_finished(shared) && open_for(bell) >= long_open;
  if (is_stuck && !has_missed_open_problem()) note_miss(shared, open_for(bell), std::nullopt);
  if (has_moved && shared.date) last_played = *shared.date;
  rounds::Player<Setting>::leave(shared, bell, cut_off);
  // A list of facts is too long to keep many of in a record that every answer saves.
  if (!shared.setting->facts) return;
  std::erase_if(bests, [&](const rounds::Best<Setting>& best) {
    return best.setting.facts && best.setting != *shared.setting;
  });
}

Played Player::played(const Shared& shared) const {
  // Problems left open on a screen that nobody touched say nothing about the player.
  if (!has_moved) return {};

  std::map<FactId, FactResult> results;
  const auto result_for = [&](const Fact& fact) -> FactResult& {
    const FactId id = id_of(fact);
    return results.try_emplace(id, empty_result(fact_of(id))).first->second;
  };
  for (std::size_t place = 0; place < std::max(right_counts.size(), miss_counts.size()); ++place) {
    const int right = total_at(right_counts, place);
    const int wrong = total_at(miss_counts, place);
    if (right + wrong == 0) continue;
    FactResult& result = result_for(fact_at(shared, place));
    result.right += right;
    result.wrong += wrong;
    result.time += total_at(solving_times, place);
  }
  for (const Mistake& mistake : mistakes) {
    if (mistake.value)
      result_for(missed_fact(shared, mistake)).wrong_answers.push_back(*mistake.value);
  }

  Played all;
  for (auto& [id, result] : results) all.facts.push_back(std::move(result));
  return all;
}

bool Player::has_finished(const Shared& shared) const {
  return shared.has_last_question() && open_index() >= *shared.setting->count;
}

Fact Player::problem(const Shared& shared, int index) const {
  return fact_at(shared, place_of(shared, index));
}

Fact Player::missed_fact(const Shared& shared, const Mistake& mistake) const {
  return mistake.place ? fact_at(shared, *mistake.place) : problem(shared, mistake.index);
}

void Player::solve(const Shared& shared, Time now, std::optional<Millis> ms, Random& random) {
  const std::size_t place = place_of(shared, open_index());
  const Fact fact = fact_at(shared, place);
  const Millis taken = ms.value_or(open_for(now));
  const bool is_first_try = !has_missed_open_problem();
  add_at(right_counts, place, 1);
  add_at(solving_times, place, taken);
  // A missed fact needs a time, or it would read as never solved. The next lesson needs one too.
  if (ms || lesson || troubles.is_shaky(fact)) paces.record(fact, taken);
  if (is_first_try) troubles.record_first_try(fact);
  if (lesson) lesson->move_on(is_first_try ? std::optional{taken} : std::nullopt, random);
  ++score;
  has_moved = true;
  opened_at = now;
}

void Player::miss(const Shared& shared, Time now, std::optional<Millis> ms,
                  std::optional<int> value, Random& random) {
  if (lesson && !has_missed_open_problem()) lesson->miss(random);
  note_miss(shared, ms.value_or(open_for(now)), value);
  has_moved = true;
}

void Player::pass(const Shared& shared, Time now, std::optional<Millis> ms, Random& random) {
  give_up(shared, now, ms.value_or(open_for(now)), random);
  has_moved = true;
}

void Player::run_out(const Shared& shared, Time now, bool cut_off, Random& random) {
  const Millis allowed = std::chrono::seconds{*shared.setting->seconds_each};
  give_up(shared, now, cut_off || was_interrupted() ? std::nullopt : std::optional{allowed},
          random);
}

void Player::give_up(const Shared& shared, Time now, std::optional<Millis> missed_after,
                     Random& random) {
  if (missed_after && !has_missed_open_problem()) {
    if (lesson) lesson->miss(random);
    note_miss(shared, *missed_after, std::nullopt);
  }
  if (lesson) lesson->move_on(std::nullopt, random);
  ++passed;
  opened_at = now;
}

void Player::note_miss(const Shared& shared, Millis taken, std::optional<int> value) {
  const std::size_t place = place_of(shared, open_index());
  troubles.record_miss(fact_at(shared, place), taken);
  add_at(miss_counts, place, 1);
  if (mistakes.size() == max_mistakes) mistakes.erase(mistakes.begin());
  mistakes.push_back({open_index(), value, taken});
  if (lesson) mistakes.back().place = place;
}

std::size_t Player::place_of(const Shared& shared, int index) const {
  return lesson ? lesson->place_of(index) : static_cast<std::size_t>(index) % shared.deck.size();
}

Fact Player::fact_at(const Shared& shared, std::size_t place) const {
  return lesson ? fact_of(lesson->facts.at(place)) : shared.deck.at(place);
}

bool Player::has_missed_open_problem() const {
  return !mistakes.empty() && mistakes.back().index == open_index();
}

Millis Player::open_for(Time now) const {
  return std::clamp(now - opened_at.value_or(now), 0ms, longest_time);
}

}  // namespace parlour::math

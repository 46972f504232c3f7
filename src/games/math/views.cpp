#include "games/math/views.hpp"

#include "rules/seating.hpp"

namespace parlour::math {
namespace {

// What some players have made of one fact.
struct Tally {
  std::vector<Millis> solved;
  std::vector<Millis> unsolved;
  std::size_t shaky = 0;
  int wrong = 0;
};

void add_player(std::map<FactId, Tally>& tallies, const Player& player) {
  const std::map<FactId, Millis> times = player.paces.times();
  for (const auto& [id, time] : times) tallies[id].solved.push_back(time);
  for (const Trouble& trouble : player.troubles.facts) {
    Tally& tally = tallies[trouble.id];
    tally.wrong += trouble.wrong;
    if (trouble.is_shaky()) ++tally.shaky;
    if (!times.contains(trouble.id)) tally.unsolved.push_back(trouble.ms);
  }
}

Millis median(std::vector<Millis> times) {
  std::ranges::sort(times);
  return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

HeatMap heat_map_of(const Table<Math>& table, const std::vector<SeatId>& seats) {
  std::map<FactId, Tally> tallies;
  for (const SeatId seat : seats) add_player(tallies, table.seat_of(seat));
  HeatMap map;
  for (const auto& [id, tally] : tallies) {
    const auto& [solved, unsolved, shaky, wrong] = tally;
    map.facts.push_back({fact_of(id), median(solved.empty() ? unsolved : solved),
                         solved.size() + unsolved.size(), solved.size(), shaky, wrong});
  }
  return map;
}

std::vector<Missed> missed_by(const Player& player, const Shared& shared) {
  std::vector<Missed> all;
  for (const Mistake& mistake : player.mistakes) {
    const Fact fact = player.missed_fact(shared, mistake);
    auto missed = std::ranges::find(all, id_of(fact), [](const Fact& each) { return id_of(each); });
    if (missed == all.end()) missed = all.insert(missed, Missed{fact});
    std::vector<int>& answers = missed->wrong_answers;
    if (mistake.value && std::ranges::count(answers, *mistake.value) == 0)
      answers.push_back(*mistake.value);
  }
  return all;
}

}  // namespace

SharedView shared_view(const Table<Math>& table) {
  SharedView view{rounds::view_round(table)};
  if (const std::optional<Finishers> all = finishers(table)) view.finished = *all;
  return view;
}

SeatView seat_view(const Table<Math>& table, SeatId seat) {
  SeatView view{rounds::view_score(table, seat)};
  const Shared& shared = table.shared();
  const Player& player = table.seat_of(seat);
  view.passed = player.passed;
  if (!shared.clock.is_running()) view.missed = missed_by(player, shared);
  if (!shared.clock.is_running() || !player.in_round) return view;

  view.opened_at = player.opened_at;
  const int open = player.open_index();
  const int end =
      std::min(open + problems_sent, shared.setting->count.value_or(open + problems_sent));
  view.problems.reserve(problems_sent);
  for (int index = open; index < end; ++index) {
    view.problems.push_back({player.problem(shared, index), index});
  }
  return view;
}

Result<HeatMap> answer(const Review<Math>& review, const OwnHeatMap&) {
  return heat_map_of(review, {*review.actor.seat});
}

Result<HeatMap> answer(const Review<Math>& review, const ClassHeatMap&) {
  return heat_map_of(review, players_of(review.roster()));
}

}  // namespace parlour::math

#include "games/math/views.hpp"

#include "rules/seating.hpp"

namespace parlour::math {
namespace {

HeatMap heat_map_of(const Table<Math>& table, const std::vector<SeatId>& seats) {
  std::map<FactId, std::vector<Millis>> by_fact;
  for (const SeatId seat : seats) {
    for (const auto& [id, time] : table.seat_of(seat).paces.times()) by_fact[id].push_back(time);
  }
  HeatMap map;
  for (auto& [id, times] : by_fact) {
    std::ranges::sort(times);
    const Millis median = (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
    map.facts.push_back({fact_of(id), median, times.size()});
  }
  return map;
}

}  // namespace

SharedView shared_view(const Table<Math>& table) { return rounds::view_round(table); }

SeatView seat_view(const Table<Math>& table, SeatId seat) {
  SeatView view{rounds::view_score(table, seat)};
  if (!table.shared().clock.is_running()) return view;
  view.problems.reserve(problems_sent);
  for (int index = view.score; index < view.score + problems_sent; ++index) {
    view.problems.push_back({table.shared().problem(index), index});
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

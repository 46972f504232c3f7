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

}  // namespace

SharedView shared_view(const Table<Math>& table) { return rounds::view_round(table); }

SeatView seat_view(const Table<Math>& table, SeatId seat) {
  SeatView view{rounds::view_score(table, seat)};
  if (!table.shared().clock.is_running()) return view;
  view.opened_at = table.seat_of(seat).opened_at;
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

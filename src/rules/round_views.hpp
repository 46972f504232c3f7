#pragma once

#include "base/shapes.hpp"
#include "base/sheet.hpp"
#include "rules/rounds.hpp"

// What games with rounds show and export. Each derives its own views from these.
namespace parlour::rounds {

inline constexpr std::size_t max_leaders = 10;

struct Standing {
  SeatId seat{};
  std::string name;
  int score = 0;
};
BOOST_DESCRIBE_STRUCT(Standing, (), (seat, name, score))

struct Leader {
  std::string name;
  int score = 0;
};
BOOST_DESCRIBE_STRUCT(Leader, (), (name, score))

template <class Setting>
struct SharedView : Clock {
  int round = 0;
  std::optional<Setting> setting;
  bool shows_leaders = true;
  std::vector<Leader> leaders;

  BOOST_DESCRIBE_CLASS(SharedView, (Clock), (round, setting, shows_leaders, leaders), (), ())
};

template <class Setting>
struct SeatView {
  bool in_round = false;
  int score = 0;
  int to_beat = 0;
  // Left empty during a round, when this view is sent after every answer.
  std::vector<Best<Setting>> bests;

  BOOST_DESCRIBE_CLASS(SeatView, (), (in_round, score, to_beat, bests), (), ())
};

struct HostView {
  // Everyone's score once a round is over, the highest first.
  std::vector<Standing> players;
};
BOOST_DESCRIBE_STRUCT(HostView, (), (players))

template <class Setting>
struct RoundResult {
  int round = 0;
  Time started_at;
  Setting setting;
  std::vector<Standing> players;

  BOOST_DESCRIBE_CLASS(RoundResult, (), (round, started_at, setting, players), (), ())
};

template <class Setting>
struct Results {
  std::vector<RoundResult<Setting>> rounds;

  BOOST_DESCRIBE_CLASS(Results, (), (rounds), (), ())
};

// The `most` highest of `scores`, which run beside the roster, without the removed seats.
std::vector<Standing> rank(const Roster& roster, const std::vector<int>& scores, std::size_t most);

template <class G>
std::vector<Standing> standings(const Table<G>& table, std::size_t most) {
  std::vector<int> scores;
  for (const Member& member : table.roster()) {
    const auto& player = table.seat_of(member.seat);
    if (!player.in_round) break;
    scores.push_back(player.score);
  }
  return rank(table.roster(), scores, most);
}

template <class G>
SharedView<typename G::Setting> view_round(const Table<G>& table) {
  const auto& shared = table.shared();
  SharedView<typename G::Setting> view{shared.clock, shared.round, shared.setting,
                                       shared.shows_leaders};
  if (!shared.shows_leaders) return view;
  for (Standing& row : standings(table, max_leaders)) {
    view.leaders.push_back({std::move(row.name), row.score});
  }
  return view;
}

template <class G>
SeatView<typename G::Setting> view_score(const Table<G>& table, SeatId seat) {
  const auto& player = table.seat_of(seat);
  SeatView<typename G::Setting> view{player.in_round, player.score, player.to_beat};
  if (!table.shared().clock.is_running()) view.bests = player.bests;
  return view;
}

template <class G>
HostView host_view(const Table<G>& table) {
  if (table.shared().clock.is_running()) return {};
  return {standings(table, table.roster().size())};
}

// A round in progress is there too, with the scores so far.
template <class G>
Results<typename G::Setting> results(const Review<G>& review) {
  std::vector<typename G::Entry> entries = review.log;
  if (review.shared().clock.is_running()) entries.push_back(latest_round(review));

  Results<typename G::Setting> all;
  for (const auto& [round, started_at, setting, scores] : entries) {
    all.rounds.push_back(
        {round, started_at, setting, rank(review.roster(), scores, scores.size())});
  }
  return all;
}

template <class T>
SheetCell cell_of(const T& value) {
  if constexpr (shape::Optional<T>) {
    return value ? cell_of(*value) : SheetCell{""};
  } else if constexpr (shape::NamedEnum<T>) {
    return boost::describe::enum_to_string(value, "");
  } else if constexpr (std::is_same_v<T, bool>) {
    return value ? "true" : "false";
  } else {
    return value;
  }
}

// A row for each player and round, with a column for each field of the setting.
template <class G>
Sheet results_sheet(const Review<G>& review) {
  using Setting = typename G::Setting;
  Sheet sheet{{"name", "round", "score"}};
  shape::for_each_field<Setting>([&](auto field) { sheet[0].emplace_back(field.name); });
  for (const RoundResult<Setting>& result : results(review).rounds) {
    for (const Standing& player : result.players) {
      sheet.push_back({player.name, result.round, player.score});
      shape::for_each_field<Setting>(
          [&](auto field) { sheet.back().push_back(cell_of(result.setting.*field.pointer)); });
    }
  }
  return sheet;
}

}  // namespace parlour::rounds

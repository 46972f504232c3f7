#pragma once

#include "base/shapes.hpp"
#include "base/sheet.hpp"
#include "rules/rounds.hpp"

// What games with rounds show and export. Each derives its own views from these.
namespace parlour::rounds {

inline constexpr std::size_t max_leaders = 10;
inline constexpr std::size_t podium_places = 3;

struct Standing {
  SeatId seat{};
  std::string name;
  int score = 0;
};
BOOST_DESCRIBE_STRUCT(Standing, (), (seat, name, score))

struct Absentee {
  SeatId seat{};
  std::string name;
};
BOOST_DESCRIBE_STRUCT(Absentee, (), (seat, name))

struct Standings {
  // The highest score first.
  std::vector<Standing> players;
  std::vector<Absentee> absent;
};
BOOST_DESCRIBE_STRUCT(Standings, (), (players, absent))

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
  // How many from the top a screen may name. A tie can take this beyond the end of `leaders`.
  std::size_t honoured = 0;

  BOOST_DESCRIBE_CLASS(SharedView, (Clock), (round, setting, shows_leaders, leaders, honoured), (),
                       ())
};

template <class Setting>
struct SeatView {
  bool in_round = false;
  bool absent = false;
  int score = 0;
  int to_beat = 0;
  // Left empty during a round, when this view is sent after every answer.
  std::vector<Best<Setting>> bests;

  BOOST_DESCRIBE_CLASS(SeatView, (), (in_round, absent, score, to_beat, bests), (), ())
};

// Empty until the round is over.
struct HostView : Standings {};
BOOST_DESCRIBE_STRUCT(HostView, (Standings), ())

template <class Setting>
struct RoundResult : Standings {
  int round = 0;
  Time started_at;
  Setting setting;

  BOOST_DESCRIBE_CLASS(RoundResult, (Standings), (round, started_at, setting), (), ())
};

template <class Setting>
struct Results {
  Series<RoundResult<Setting>> rounds;

  BOOST_DESCRIBE_CLASS(Results, (), (rounds), (), ())
};

// The `most` highest of `scores`, which run beside the roster, without the removed seats.
std::vector<Standing> rank(const Roster& roster, const std::vector<int>& scores, std::size_t most);

// In these two, `absent` is in order of seat.
Standings standings(const Roster& roster, const std::vector<int>& scores,
                    const std::vector<SeatId>& absent);

// Those who scored and are on the podium, or in both the top ten and the upper half. So a screen
// shows no zero, and a class's list has no last place. Equal scores are in or out together.
std::size_t count_honoured(const Roster& roster, const std::vector<int>& scores,
                           const std::vector<SeatId>& absent);

// Such as "2; 5; 10".
std::string list_of(const std::vector<int>& numbers);

// Such as 2027-01-15T08:00:03Z.
std::string iso_date(Time time);

template <class G>
SharedView<typename G::Setting> view_round(const Table<G>& table) {
  const auto& shared = table.shared();
  SharedView<typename G::Setting> view{shared.clock, shared.round, shared.setting,
                                       shared.shows_leaders};
  if (!shared.shows_leaders || shared.clock.phase == Phase::waiting) return view;
  const auto latest = latest_round(table);
  for (Standing& row : rank(table.roster(), latest.scores, max_leaders)) {
    view.leaders.push_back({std::move(row.name), row.score});
  }
  view.honoured = count_honoured(table.roster(), latest.scores, latest.absent);
  return view;
}

template <class G>
SeatView<typename G::Setting> view_score(const Table<G>& table, SeatId seat) {
  const auto& player = table.seat_of(seat);
  SeatView<typename G::Setting> view{player.in_round, player.absent, player.score, player.to_beat};
  if (!table.shared().clock.is_running()) view.bests = player.bests;
  return view;
}

template <class G>
HostView host_view(const Table<G>& table) {
  if (table.shared().clock.phase != Phase::over) return {};
  const auto latest = latest_round(table);
  return {standings(table.roster(), latest.scores, latest.absent)};
}

// A round in progress is there too, with the scores so far.
template <class G>
Results<typename G::Setting> results(const Review<G>& review) {
  const auto rounds = [review](const auto& take) {
    const auto add = [&](const typename G::Entry& entry) {
      const auto& [round, started_at, setting, scores, absent] = entry;
      take({standings(review.roster(), scores, absent), round, started_at, setting});
    };
    review.log.for_each(add);
    if (review.shared().clock.is_running()) add(latest_round(review));
  };
  return {{rounds}};
}

template <class T>
SheetCell cell_of(const T& value) {
  if constexpr (shape::Optional<T>) {
    return value ? cell_of(*value) : SheetCell{""};
  } else if constexpr (shape::NamedEnum<T>) {
    return boost::describe::enum_to_string(value, "");
  } else if constexpr (std::is_same_v<T, bool>) {
    return value ? "true" : "false";
  } else if constexpr (requires { as_text(value); }) {
    return as_text(value);
  } else if constexpr (std::is_same_v<T, std::vector<int>>) {
    return list_of(value);
  } else {
    return value;
  }
}

// The columns of a setting's IfAny fields follow the date, so that adding one moves no other.
template <class Setting, class Take>
void for_each_column(const Setting& setting, Time date, Take take) {
  const auto take_fields = [&](bool if_any) {
    shape::for_each_field<Setting>([&](auto field) {
      const auto& value = setting.*field.pointer;
      if (shape::is_a<std::remove_cvref_t<decltype(value)>, IfAny> != if_any) return;
      take(field.name, cell_of(value));
    });
  };
  take_fields(false);
  take("date", SheetCell{iso_date(date)});
  take_fields(true);
}

// A row for each player and round, with a column for each field of the setting. Someone who was
// absent has no score.
template <class G>
Sheet results_sheet(const Review<G>& review) {
  using Setting = typename G::Setting;
  return {[review](const Sheet::Take& add) {
    SheetRow row{"name", "round", "score"};
    for_each_column(Setting{}, Time{},
                    [&](const char* name, const SheetCell&) { row.emplace_back(name); });
    add(row);
    results(review).rounds.for_each([&](const RoundResult<Setting>& result) {
      row = {"", result.round, ""};
      for_each_column(result.setting, result.started_at,
                      [&](const char*, SheetCell cell) { row.push_back(std::move(cell)); });
      const auto add_player = [&](const std::string& name, std::optional<int> score) {
        row[0] = name;
        row[2] = cell_of(score);
        add(row);
      };
      for (const Standing& player : result.players) add_player(player.name, player.score);
      for (const Absentee& absentee : result.absent) add_player(absentee.name, std::nullopt);
    });
  }};
}

}  // namespace parlour::rounds

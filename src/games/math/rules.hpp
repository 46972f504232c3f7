#pragma once

#include <variant>

#include "games/math/state.hpp"

namespace parlour::math {

inline constexpr int default_seconds = 30;
inline constexpr std::size_t max_chosen_facts = 200;

struct Start {
  static constexpr std::string_view type = "start";
  static constexpr Sender sender = Sender::leader;
  // These two are needed without `facts`, and ignored with them.
  std::optional<Operation> operation;
  std::optional<int> max;
  std::optional<int> seconds;
  std::optional<int> table;
  std::optional<bool> practise;
  std::optional<std::vector<Fact>> facts;
};
BOOST_DESCRIBE_STRUCT(Start, (), (operation, max, seconds, table, practise, facts))

struct Answer {
  static constexpr std::string_view type = "answer";
  static constexpr Sender sender = Sender::player;
  int index = 0;
  int value = 0;
  // A browser's stopwatch gives fractions.
  std::optional<double> ms;
  std::optional<int> round;
};
BOOST_DESCRIBE_STRUCT(Answer, (), (index, value, ms, round))

// A refusal changes nothing, so a wrong answer needs a command of its own to be remembered.
struct Miss {
  static constexpr std::string_view type = "miss";
  static constexpr Sender sender = Sender::player;
  int index = 0;
  std::optional<int> value;
  std::optional<double> ms;
  std::optional<int> round;
};
BOOST_DESCRIBE_STRUCT(Miss, (), (index, value, ms, round))

struct OwnHeatMap {
  static constexpr std::string_view type = "heat_map";
  static constexpr Sender sender = Sender::player;
};
BOOST_DESCRIBE_STRUCT(OwnHeatMap, (), ())

struct ClassHeatMap {
  static constexpr std::string_view type = "class_heat_map";
  static constexpr Sender sender = Sender::host;
};
BOOST_DESCRIBE_STRUCT(ClassHeatMap, (), ())

BOOST_DEFINE_ENUM_CLASS(Refusal, not_playing, wrong, stale)
BOOST_DEFINE_ENUM_CLASS(Reason, bad_max, bad_table, no_tables, not_alone, fact_count, bad_fact,
                        only_facts)

struct Math : Defaults {
  static constexpr Traits traits{.id = "math", .queries_read_log = false};
  static constexpr Hooks hooks{.join = true,
                               .deadline = true,
                               .host_view = true,
                               .answer = true,
                               .results = true,
                               .results_sheet = true,
                               .goal = true,
                               .forget_in_log = true};
  using Setting = math::Setting;
  using Shared = math::Shared;
  using Seat = Player;
  using Entry = rounds::Entry<Setting>;
  using Command = std::variant<Start, Answer, Miss, rounds::Finish, rounds::ShowLeaders>;
  using Query = std::variant<OwnHeatMap, ClassHeatMap>;
  using Notices = std::variant<DeadlinePassed, CameOnline, LeftBehind>;
  using Refusal = math::Refusal;
  using Reason = math::Reason;
};

Result<Shared> open(const Opening<Math>& opening);

Verdict act(Turn<Math>& turn, const Start& start);
Verdict act(Turn<Math>& turn, const Answer& answer);
Verdict act(Turn<Math>& turn, const Miss& miss);

using rounds::deadline;
using rounds::goal;
using rounds::join;
using rounds::notice;

}  // namespace parlour::math

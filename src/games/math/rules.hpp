#pragma once

#include <variant>

#include "games/math/start.hpp"
#include "games/math/state.hpp"

namespace parlour::math {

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

// Leaves the open problem for no point. It counts as a miss, unless the problem has one already.
struct PassProblem {
  static constexpr std::string_view type = "pass";
  static constexpr Sender sender = Sender::player;
  int index = 0;
  std::optional<double> ms;
  std::optional<int> round;
};
BOOST_DESCRIBE_STRUCT(PassProblem, (), (index, ms, round))

struct OwnHeatMap {
  static constexpr std::string_view type = "heat_map";
  static constexpr Sender sender = Sender::player;
  static constexpr bool is_quick = true;
};
BOOST_DESCRIBE_STRUCT(OwnHeatMap, (), ())

struct ClassHeatMap {
  static constexpr std::string_view type = "class_heat_map";
  static constexpr Sender sender = Sender::host;
};
BOOST_DESCRIBE_STRUCT(ClassHeatMap, (), ())

BOOST_DEFINE_ENUM_CLASS(Refusal, not_playing, wrong, stale)

struct Math : Defaults {
  static constexpr Traits traits{.id = "math", .reads_past = true};
  static constexpr Hooks hooks{.join = true,
                               .deadline = true,
                               .needs_round_trips = true,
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
  using Command =
      std::variant<Start, Answer, Miss, PassProblem, rounds::Finish, rounds::ShowLeaders>;
  using Query = std::variant<OwnHeatMap, ClassHeatMap>;
  using Notices = std::variant<DeadlinePassed, CameOnline, SeatRemoved, LeftBehind>;
  using Refusal = math::Refusal;
  using Reason = math::Reason;
};

Result<Shared> open(const Opening<Math>& opening);

Verdict act(Turn<Math>& turn, const Start& start);
Verdict act(Turn<Math>& turn, const Answer& answer);
Verdict act(Turn<Math>& turn, const Miss& miss);
Verdict act(Turn<Math>& turn, const PassProblem& pass);

// In a round with a `count`: how many have reached its end, of those who are taking part.
struct Finishers {
  int done = 0;
  int of = 0;
};
BOOST_DESCRIBE_STRUCT(Finishers, (), (done, of))

std::optional<Finishers> finishers(const Table<Math>& table);

Verdict join(Turn<Math>& turn);
std::optional<Time> deadline(const Table<Math>& table);
void notice(Turn<Math>& turn, const DeadlinePassed& news);
void notice(Turn<Math>& turn, const SeatRemoved& news);

// The bell spares a player who is offline, so a silent link has to be noticed soon.
inline bool needs_round_trips(const Table<Math>& table) {
  return table.shared().clock.is_running();
}

using rounds::goal;
using rounds::notice;

}  // namespace parlour::math
